/** What each kind of block puts in the ROM: labelled bytes, and constants that describe them. */
import type { Studio } from './drawing.ts';
import { blankImage } from './image.ts';
import { allowOptions, ArtError, type Block } from './source.ts';
import { buildTerrain } from './terrain.ts';
import {
  colourWord,
  spriteSize,
  spriteTiles,
  TILE_BYTES,
  TileSet,
  VRAM_TILES,
  wordBytes,
} from './tiles.ts';

const PALETTE_COLOURS = 16;

/** Both records are keyed by what follows the block's name: `Map` in `ArtStarsMap`. */
export interface Asset {
  data: Record<string, number[]>;
  constants: Record<string, number>;
}

function palette({ head, body }: Block): Asset {
  allowOptions(head, []);
  const words = body.flatMap((line) =>
    line.words.map((word) => {
      if (!/^[0-7]{3}$/.test(word)) {
        throw new ArtError(line, `"${word}" is not a colour: red, green and blue, each 0 to 7`);
      }
      const [red, green, blue] = [...word].map(Number);
      return colourWord(red, green, blue);
    }),
  );
  if (words.length !== PALETTE_COLOURS) {
    throw new ArtError(head, `a palette has ${PALETTE_COLOURS} colours, not ${words.length}`);
  }
  return { data: { '': wordBytes(words) }, constants: {} };
}

function sprite(block: Block, studio: Studio): Asset {
  const frames = studio.frames(block);
  const [width, height] = spriteSize(frames[0]);
  if (frames[0].width % width || frames[0].height % height) {
    throw new ArtError(block.head, 'a side longer than 32 pixels must be a multiple of 32');
  }
  const bytes = frames.flatMap(spriteTiles);
  const [columns, rows] = [width / 8, height / 8];
  const tiles = bytes.length / TILE_BYTES;
  return {
    data: { '': bytes },
    constants: {
      Tiles: tiles,
      Frames: tiles / (columns * rows),
      FrameTiles: columns * rows,
      Size: ((columns - 1) << 2) | (rows - 1),
      Width: width,
      Height: height,
    },
  };
}

function picture(block: Block, studio: Studio): Asset {
  const [image, ...others] = studio.frames(block);
  if (others.length > 0) throw new ArtError(block.head, 'a picture has only one frame');
  const tiles = new TileSet();
  tiles.add(blankImage(8, 8));
  const map = tiles.add(image);
  return {
    data: { '': tiles.bytes, Map: wordBytes(map) },
    constants: { Tiles: tiles.count, Columns: image.width / 8, Rows: image.height / 8 },
  };
}

function terrain(block: Block, studio: Studio): Asset {
  const { columns, rows, blocks, map, lists } = buildTerrain(block, studio);
  const tiles = new TileSet();
  const names = blocks.flatMap((image) => tiles.add(image));
  const asset: Asset = {
    data: { '': tiles.bytes, Blocks: wordBytes(names), Map: map },
    constants: { Tiles: tiles.count, Blocks: blocks.length, Columns: columns, Rows: rows },
  };
  for (const [name, places] of lists) {
    asset.data[name] = wordBytes(places);
    asset.constants[name] = places.length / 2;
  }
  return asset;
}

const nothing = (): Asset => ({ data: {}, constants: {} });
const KINDS = new Map(
  Object.entries({ palette, sprite, picture, terrain, part: nothing, ramp: nothing }),
);

export function assetOf(block: Block, studio: Studio): Asset {
  const build = KINDS.get(block.kind);
  if (!build) {
    const kinds = [...KINDS.keys()].join(', ');
    throw new ArtError(block.head, `unknown kind "${block.kind}"; expected one of: ${kinds}`);
  }
  const asset = build(block, studio);
  if (asset.constants.Tiles > VRAM_TILES) {
    throw new ArtError(block.head, `${asset.constants.Tiles} tiles; VRAM holds ${VRAM_TILES}`);
  }
  return asset;
}
