/**
 * Builds a wrapping landscape from a map of characters. Each character gives the ground's level at
 * the top left corner of a 16×16 block. Inside a block the height slides between its four corners,
 * so a coast or a cliff always meets its neighbour's, and no transition tile has to be drawn.
 */
import type { Studio } from './drawing.ts';
import { blend, clamp, noise } from './geometry.ts';
import { blankImage, colourAt, overlay, type Image } from './image.ts';
import { allowOptions, ArtError, keyword, option, type Block, type Line } from './source.ts';

const BLOCK_PIXELS = 16;
const MOST_BLOCKS = 256;
const BUMPS_PER_BLOCK = 5;

interface Level {
  texture: Image;
  /** The slope up to this level from the one below, facing the light and facing away. */
  lit: string;
  shaded: string;
  rough: number;
}

interface Legend {
  level: number;
  decoration?: Image;
  /** The name of a list that gets this block's position. */
  list?: string;
}

export interface Terrain {
  columns: number;
  rows: number;
  blocks: Image[];
  /** A block number for each place, in reading order. */
  map: number[];
  /** Named lists of x, y, x, y... in pixels. */
  lists: Map<string, number[]>;
}

function slopeOption(line: Line, name: string, fallback: string): string {
  const slope = line.options.get(name) ?? fallback;
  if (!/^[-+0-9a-f]+$/i.test(slope)) {
    throw new ArtError(line, `${name} is made of colours, "-" (level below) and "+" (this level)`);
  }
  return slope;
}

function readLegend(block: Block, studio: Studio) {
  const levels: Level[] = [];
  const legend = new Map<string, Legend>();
  const rows: Line[] = [];
  for (const line of block.body) {
    const [, character = '', picture] = line.words;
    if (line.words.length === 1) {
      rows.push(line);
    } else if (character.length !== 1 || legend.has(character)) {
      throw new ArtError(line, `"${character}" must be one character that is not yet in use`);
    } else if (keyword(line) === 'level') {
      allowOptions(line, ['lit', 'shaded', 'rough']);
      const lit = slopeOption(line, 'lit', '-+');
      const shaded = slopeOption(line, 'shaded', lit);
      legend.set(character, { level: levels.length });
      const texture = studio.image(line, picture);
      levels.push({ texture, lit, shaded, rough: option(line, 'rough', 0) });
    } else if (keyword(line) === 'mark' && levels.length > 0) {
      allowOptions(line, ['list']);
      const decoration = picture ? studio.image(line, picture) : undefined;
      const list = line.options.get('list');
      legend.set(character, { level: levels.length - 1, decoration, list });
    } else {
      throw new ArtError(line, 'expected a level, a mark after its level, or a row of the map');
    }
  }
  return { levels, legend, rows };
}

function readMap(block: Block, rows: Line[], legend: Map<string, Legend>): Legend[][] {
  if (rows.length === 0) throw new ArtError(block.head, `${block.name} has no map`);
  const columns = rows[0].words[0].length;
  return rows.map((row) => {
    if (row.words[0].length !== columns) {
      throw new ArtError(row, `this row is ${row.words[0].length} long, and the first ${columns}`);
    }
    return [...row.words[0]].map((character) => {
      const entry = legend.get(character);
      if (!entry) throw new ArtError(row, `"${character}" is not a level or a mark`);
      return entry;
    });
  });
}

function textureAt({ texture }: Level, x: number, y: number): number {
  return colourAt(texture, x % texture.width, y % texture.height);
}

/** A block of one level. A texture larger than a block is laid across several. */
function flatBlock(level: Level, left: number, top: number): Image {
  const image = blankImage(BLOCK_PIXELS, BLOCK_PIXELS);
  image.pixels = image.pixels.map((_, at) =>
    textureAt(level, left + (at % BLOCK_PIXELS), top + Math.floor(at / BLOCK_PIXELS)),
  );
  return image;
}

/** A block between two levels. `raised` is 1 for each corner on the upper level, and else 0. */
function slopeBlock(lower: Level, upper: Level, raised: number[]): Image {
  const image = blankImage(BLOCK_PIXELS, BLOCK_PIXELS);
  image.pixels = image.pixels.map((_, at) => {
    const [x, y] = [at % BLOCK_PIXELS, Math.floor(at / BLOCK_PIXELS)];
    const [u, v] = [(x + 0.5) / BLOCK_PIXELS, (y + 0.5) / BLOCK_PIXELS];
    const smooth = blend(raised, u, v);
    // The bumps die away at both levels, where the next block may be flat.
    // They are mirrored about the block's middle, so its edges match when it is flipped.
    const bump = noise(Math.abs(u - 0.5) * BUMPS_PER_BLOCK, Math.abs(v - 0.5) * BUMPS_PER_BLOCK);
    const height = smooth + upper.rough * bump * 4 * smooth * (1 - smooth);
    const risesAwayFromLight = blend(raised, u + 0.06, v + 0.08) > smooth;
    const slope = risesAwayFromLight ? upper.lit : upper.shaded;
    const paint = slope[clamp(Math.floor(height * slope.length), 0, slope.length - 1)];
    if (paint === '-') return textureAt(lower, x, y);
    return paint === '+' ? textureAt(upper, x, y) : parseInt(paint, 16);
  });
  return image;
}

export function buildTerrain(block: Block, studio: Studio): Terrain {
  allowOptions(block.head, []);
  const { levels, legend, rows: lines } = readLegend(block, studio);
  const grid = readMap(block, lines, legend);
  const [rows, columns] = [grid.length, grid[0].length];
  const terrain: Terrain = { columns, rows, blocks: [], map: [], lists: new Map() };
  const numbers = new Map<string, number>();

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const { decoration, list } = grid[row][column];
      const [x, y] = [column * BLOCK_PIXELS, row * BLOCK_PIXELS];
      const heights = [0, 1, 2, 3].map(
        (corner) => grid[(row + (corner >> 1)) % rows][(column + (corner & 1)) % columns].level,
      );
      const [low, high] = [Math.min(...heights), Math.max(...heights)];
      if (high - low > 1) {
        throw new ArtError(lines[row], `the ground skips a level after character ${column + 1}`);
      }
      const { width, height } = levels[low].texture;
      const [left, top] = low === high && !decoration ? [x % width, y % height] : [0, 0];
      const key = [heights, left, top, decoration && lines[row].words[0][column]].join();
      if (!numbers.has(key)) {
        const raised = heights.map((level) => level - low);
        const image =
          low === high
            ? flatBlock(levels[low], left, top)
            : slopeBlock(levels[low], levels[high], raised);
        if (decoration) overlay(image, decoration, 0, 0);
        numbers.set(key, terrain.blocks.push(image) - 1);
      }
      terrain.map.push(numbers.get(key) ?? 0);
      if (list) {
        const places = terrain.lists.get(list) ?? [];
        places.push(x + BLOCK_PIXELS / 2, y + BLOCK_PIXELS / 2);
        terrain.lists.set(list, places);
      }
    }
  }
  if (terrain.blocks.length > MOST_BLOCKS) {
    const message = `${terrain.blocks.length} different blocks; a map's bytes name ${MOST_BLOCKS}`;
    throw new ArtError(block.head, message);
  }
  return terrain;
}
