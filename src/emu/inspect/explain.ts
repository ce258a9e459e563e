/** Why one pixel has its colour: the mixer's rules again, for a single pixel and with reasons. */
import { colourToRgba, type Brightness } from '../vdp/dac.ts';
import { LAYER_A, LAYER_B, LAYER_SPRITES } from '../vdp/line-buffer.ts';
import { nibbleAt, type LineRecord, type PlacedTile, type Recording } from './recording.ts';
import { decodeEntry, spriteTileAt, type NameEntry, type Sprite } from './tables.ts';

export type LayerName = 'sprite' | 'planeA' | 'window' | 'planeB';

/** What one layer offers for the pixel. */
export interface Candidate extends NameEntry {
  layer: LayerName;
  /** 0 to 15 within its palette; 0 is transparent. */
  colour: number;
  /** The point in the plane, or from the sprite's top left corner. */
  x: number;
  y: number;
  /** For a plane, where in VRAM its name table entry is. */
  entryAddress?: number;
  sprite?: Sprite;
}

export interface PixelExplanation {
  /** Front to back, by the priority rules. There is a sprite only if one is opaque here. */
  candidates: Candidate[];
  winner: LayerName | 'backdrop';
  /** The priority rule that decided, as a sentence. */
  rule: string;
  brightness: Brightness;
  brightnessRule: string;
  /** The CRAM entry, 0 to 63, and its value when the line was drawn. */
  paletteEntry: number;
  cramValue: number;
  rgba: number;
}

const TITLES = { sprite: 'the sprite', planeA: 'plane A', window: 'the window', planeB: 'plane B' };
const OPERATOR_PALETTE = 3;
const HIGHLIGHT_COLOUR = 14;
const SHADOW_COLOUR = 15;

const sentence = (text: string) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function planeCandidate(layer: LayerName, tile: PlacedTile, x: number, colour: number): Candidate {
  const { entry, entryAddress, y } = tile;
  return { ...decodeEntry(entry), layer, colour, x: tile.x + x - tile.screenX, y, entryAddress };
}

function findCandidates(line: LineRecord, x: number, y: number): Candidate[] {
  const [a, b, sprite] = [line.tilesA[x], line.tilesB[x], line.sprites[x]];
  const candidates = [
    planeCandidate(a.inWindow ? 'window' : 'planeA', a, x, nibbleAt(line.colours, LAYER_A, x)),
    planeCandidate('planeB', b, x, nibbleAt(line.colours, LAYER_B, x)),
  ];
  if (sprite) {
    const { palette, high, flipX, flipY } = sprite;
    const point = { x: x - sprite.x, y: y - sprite.y };
    const entry = { tile: spriteTileAt(sprite, point.x, point.y), palette, high, flipX, flipY };
    const colour = nibbleAt(line.colours, LAYER_SPRITES, x);
    candidates.unshift({ ...entry, ...point, layer: 'sprite', colour, sprite });
  }
  // The sort is stable, so equal priorities stay in the order sprite, A, B.
  return candidates.sort((p, q) => Number(q.high) - Number(p.high));
}

const isOperator = ({ layer, palette, colour }: Candidate) =>
  layer === 'sprite' && palette === OPERATOR_PALETTE && colour >= HIGHLIGHT_COLOUR;

function priorityRule([winner, next]: (Candidate | undefined)[]): string {
  if (!winner) return 'no layer draws anything here, so the backdrop shows';
  const title = TITLES[winner.layer];
  if (!next) return `${title} is the only layer that draws anything here`;
  if (winner.high && !next.high) return `${title} has high priority, and ${TITLES[next.layer]} low`;
  const priority = winner.high ? 'high' : 'low';
  return `both have ${priority} priority, and then ${title} goes in front of ${TITLES[next.layer]}`;
}

function findBrightness(candidates: Candidate[]): [Brightness, string] {
  const lit = candidates.some(({ layer, high }) => layer !== 'sprite' && high);
  const front = candidates.find(({ colour }) => colour !== 0);
  if (front && isOperator(front)) {
    const operator = `a sprite's colour ${front.colour} of palette 3 is not drawn, and`;
    if (front.colour === SHADOW_COLOUR) return ['shadow', `${operator} shadows what is behind`];
    if (lit) return ['highlight', `${operator} highlights what is behind`];
    return ['normal', `${operator} lifts what is behind out of shadow`];
  }
  if (front?.layer === 'sprite') {
    if (front.high) return ['normal', 'a high-priority sprite is never shadowed'];
    if (front.colour === HIGHLIGHT_COLOUR)
      return ['normal', "a sprite's colour 14 is never shadowed"];
  }
  if (lit) return ['normal', 'a plane has a high-priority tile here'];
  return ['shadow', "both planes' tiles here have low priority"];
}

/** Undefined outside the picture, and on a line that the recording missed. */
export function explainPixel(frame: Recording, x: number, y: number): PixelExplanation | undefined {
  [x, y] = [Math.floor(x), Math.floor(y)];
  const line = frame.lines[y];
  if (!line || !(x >= 0 && x < frame.width)) return undefined;
  const { display, blankLeftColumn, shadowHighlight, backdrop } = line.settings;
  let blanked: string | undefined;
  if (blankLeftColumn && x < 8) blanked = 'the leftmost eight pixels are switched off';
  if (!display) blanked = 'the display is switched off on this line';

  const candidates = blanked ? [] : findCandidates(line, x, y);
  const drawn = candidates.filter((c) => c.colour !== 0 && !(shadowHighlight && isOperator(c)));
  const winner = drawn.at(0);
  const [brightness, brightnessRule]: [Brightness, string] =
    shadowHighlight && !blanked
      ? findBrightness(candidates)
      : ['normal', blanked ?? 'shadow/highlight mode is off'];
  const paletteEntry = winner ? winner.palette * 16 + winner.colour : backdrop;
  const cramValue = line.cram[paletteEntry];
  return {
    candidates,
    winner: winner?.layer ?? 'backdrop',
    rule: sentence(blanked ?? priorityRule(drawn)),
    brightness,
    brightnessRule: sentence(brightnessRule),
    paletteEntry,
    cramValue,
    rgba: colourToRgba(cramValue, brightness),
  };
}
