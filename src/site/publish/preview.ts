/** The picture that goes with a shared link: the page's title in the ROM's font, and a console. */
import { convertIndexedToRgb, decode } from 'fast-png';
import { symbol } from '../../cartridge/cartridge.ts';
import { demoCartridge } from '../../cartridge/node.ts';
import { BOOK } from '../book.ts';
import { emblemFor } from '../chrome/emblems.ts';
import { rowsOf } from '../chrome/pixels.ts';
import type { Files } from '../offline/folder.ts';
import { DARK } from '../theme/palette.ts';
import type { BuiltPage } from './pages.ts';
import { Raster } from './raster.ts';

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 56];
const SCREEN = { left: 520, width: 640, height: 448 };
const TITLE = { scale: 4, columns: 13, lineHeight: 46 };
const TILE_BYTES = 32;
/** The colour that the dim font's letters are drawn in, as a hexadecimal digit. */
const FONT_INK = '8';

/** A tile in hexadecimal is already a picture: a digit to a pixel, eight to a row. */
function glyph(character: string): string[] {
  const cartridge = demoCartridge();
  const index = character.charCodeAt(0) - ' '.charCodeAt(0);
  if (index >= symbol(cartridge, 'ART_FONT_DIM_FRAMES')) return [];
  const start = symbol(cartridge, 'ArtFontDim') + index * TILE_BYTES;
  const tile = Buffer.from(cartridge.rom.subarray(start, start + TILE_BYTES));
  return tile.toString('hex').match(/.{8}/g) ?? [];
}

function print(raster: Raster, line: string, top: number, scale: number, colour: string): void {
  [...line.toUpperCase().replaceAll('×', 'X')].forEach((character, column) =>
    raster.stamp(glyph(character), MARGIN + column * 8 * scale, top, scale, { [FONT_INK]: colour }),
  );
}

function drawStill(raster: Raster, png: Buffer): void {
  const still = decode(png);
  const data = still.palette ? convertIndexedToRgb(still) : still.data;
  const channels = data.length / (still.width * still.height);
  const scale = Math.floor(Math.min(SCREEN.width / still.width, SCREEN.height / still.height));
  const left = SCREEN.left + ((SCREEN.width - still.width * scale) >> 1);
  const top = (HEIGHT - still.height * scale) >> 1;
  for (let y = 0; y < still.height; y++) {
    for (let x = 0; x < still.width; x++) {
      const at = (y * still.width + x) * channels;
      const colour = `#${Buffer.from(data.slice(at, at + 3)).toString('hex')}`;
      raster.square(left + x * scale, top + y * scale, scale, colour);
    }
  }
}

export function previewOf({ slug, title, still }: BuiltPage, site: Files): Uint8Array {
  const raster = new Raster(WIDTH, HEIGHT, DARK.paper);
  const top = (HEIGHT - SCREEN.height) / 2;
  raster.stamp(rowsOf(emblemFor(slug)), MARGIN, top, 8, { '#': DARK.ink, o: DARK.accent });

  const lines = title.match(new RegExp(`\\S.{0,${TITLE.columns - 1}}(?= |$)`, 'g')) ?? [];
  lines.forEach((line, row) =>
    print(raster, line, top + 170 + row * TITLE.lineHeight, TITLE.scale, DARK.ink),
  );
  const byline = title === BOOK.title ? '16-bit tricks' : BOOK.title;
  print(raster, byline, top + SCREEN.height - 24, 3, DARK.accent);

  if (still) drawStill(raster, site[still]);
  return raster.png();
}
