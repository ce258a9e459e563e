/**
 * A frame as the VDP saw it, line by line. Scrolling, colours and even tiles can change while the
 * picture is drawn, so the state at its end does not explain it; a recording does.
 */
import type { Machine } from '../machine.ts';
import { LAYER_SPRITES, lineAttributes, lineColours } from '../vdp/line-buffer.ts';
import { VideoMemory } from '../vdp/memory.ts';
import * as planes from '../vdp/planes.ts';
import type { Settings } from '../vdp/registers.ts';
import { Renderer } from '../vdp/renderer.ts';
import { decodeSprite, type Sprite } from './tables.ts';

/** One tile of a plane, where it crosses a line. */
export interface PlacedTile {
  inWindow: boolean;
  /** Its left edge on the screen, which may be partly hidden. */
  screenX: number;
  /** The same point in the plane. */
  x: number;
  y: number;
  entryAddress: number;
  entry: number;
}

export interface LineRecord {
  settings: Settings;
  cram: Uint16Array;
  /** A copy of the line buffer. */
  colours: Int32Array;
  attributes: Int32Array;
  /** For each pixel: the tiles of planes A and B, and the frontmost sprite that is opaque there. */
  tilesA: PlacedTile[];
  tilesB: PlacedTile[];
  sprites: (Sprite | undefined)[];
}

export interface Recording {
  width: number;
  height: number;
  /** With gaps for any lines that were not drawn. */
  lines: (LineRecord | undefined)[];
}

/** The nibble for pixel `x` of a layer, in the line buffer or a copy of it. */
export const nibbleAt = (buffer: Int32Array, layer: number, x: number) =>
  (buffer[layer + (x >> 3)] >> (28 - (x & 7) * 4)) & 15;

function placeTile(memory: VideoMemory, plane: number, line: number, width: number, at: number) {
  const { settings, view } = memory;
  const start = plane === planes.PLANE_A ? planes.windowStart(settings, line, width >> 4) * 16 : 0;
  const end = plane === planes.PLANE_A ? planes.windowEnd(settings, line, width >> 4) * 16 : 0;
  const inWindow = at >= start && at < end;
  let [x, y, names] = [at, line, planes.windowRowAddress(settings, line)];
  if (!inWindow) {
    const scroll = planes.horizontalScroll(memory, plane, line);
    const column = (at - (scroll & 15)) >> 4;
    const afterWindow = end > 0 && at >= end && column < end >> 4;
    x = (at - scroll + (afterWindow ? 16 : 0)) & (settings.planeColumns * 8 - 1);
    y += planes.verticalScroll(memory, plane, afterWindow ? -1 : column);
    y &= settings.planeRows * 8 - 1;
    names = planes.nameRowAddress(settings, plane, y);
  }
  const entryAddress = names + (x >> 3) * 2;
  const entry = view.getUint16(entryAddress);
  return { inWindow, screenX: at - (x & 7), x: x & ~7, y, entryAddress, entry };
}

function placeTiles(memory: VideoMemory, plane: number, line: number, width: number) {
  const tiles: PlacedTile[] = [];
  while (tiles.length < width) {
    const tile = placeTile(memory, plane, line, width, tiles.length);
    // The window can cut a tile short at any multiple of 16.
    const end = Math.min(tile.screenX + 8, (tiles.length | 15) + 1);
    while (tiles.length < end) tiles.push(tile);
  }
  return tiles;
}

function record(renderer: Renderer, memory: VideoMemory, draw: () => void): Recording {
  const { screen } = renderer;
  const lines: Recording['lines'] = [];
  let sprites: LineRecord['sprites'] = [];

  renderer.sprites.onSprite = (index) => {
    const sprite = decodeSprite(memory, index);
    for (let x = Math.max(sprite.x, 0); x < sprite.x + sprite.width; x++) {
      if (nibbleAt(lineColours, LAYER_SPRITES, x) !== 0) sprites[x] ??= sprite;
    }
  };
  renderer.onLine = (line, fetched) => {
    const earlier = fetched ? undefined : lines[line];
    lines[line] = {
      settings: memory.settings,
      cram: memory.cram.slice(),
      colours: lineColours.slice(),
      attributes: lineAttributes.slice(),
      tilesA: earlier?.tilesA ?? placeTiles(memory, planes.PLANE_A, line, screen.width),
      tilesB: earlier?.tilesB ?? placeTiles(memory, planes.PLANE_B, line, screen.width),
      sprites: earlier?.sprites ?? sprites,
    };
    sprites = [];
  };
  try {
    draw();
  } finally {
    renderer.onLine = renderer.sprites.onSprite = undefined;
  }
  return { width: screen.width, height: screen.height, lines };
}

/**
 * Runs a frame and records it. To explain a picture that is already on the screen, go back to the
 * start of its frame first. `run` may do anything that draws; the last drawing of each line is kept.
 */
export function recordFrame(machine: Machine, run = () => machine.runFrame()): Recording {
  return record(machine.vdp.renderer, machine.vdp.memory, run);
}

/** Records the picture that the VDP would draw if nothing changed. The machine is not touched. */
export function recordStill({ vdp }: Machine): Recording {
  const memory = new VideoMemory();
  for (const name of ['registers', 'vram', 'cram', 'vsram', 'spriteCache'] as const) {
    memory[name].set(vdp.memory[name]);
  }
  memory.refresh();
  const renderer = new Renderer(memory);
  const { width, height } = vdp.raster.state;
  renderer.resize(width, height);
  return record(renderer, memory, () => {
    for (let line = 0, found = 0; line < height; line++) found = renderer.drawLine(line, found);
  });
}
