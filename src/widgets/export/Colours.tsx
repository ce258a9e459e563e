import { colourOf } from '../../cartridge/tables/shade.ts';
import { colourToRgba, LADDER } from '../../emu/vdp/dac.ts';
import { type Binding, hex, range } from '../kit/index.ts';

/** What the eight levels of a channel look like, from 0 to 255. */
const LEVELS = range(8).map((level) => LADDER[2 * level]);

/** A CRAM word as `#rrggbb`. */
function webColour(word: number): string {
  const rgba = colourToRgba(word);
  const channels = [0, 8, 16].map((shift) => (rgba >> shift) & 0xff);
  return `#${channels.map((amount) => amount.toString(16).padStart(2, '0')).join('')}`;
}

/** The CRAM word that looks most like `#rrggbb`. */
function nearestWord(colour: string): number {
  const levels = [1, 3, 5].map((at) => {
    const wanted = parseInt(colour.slice(at, at + 2), 16);
    const misses = LEVELS.map((amount) => Math.abs(amount - wanted));
    return misses.indexOf(Math.min(...misses));
  });
  return colourOf(levels);
}

/** A picker for one colour, or for each colour of a palette. */
export function Colours({ label, bind }: { label: string; bind: Binding<number | number[]> }) {
  const { value } = bind;
  const many = Array.isArray(value);
  const set = (index: number, word: number) => (bind.value = many ? value.with(index, word) : word);
  return (
    <div class="export-colours" role="group" aria-label={label}>
      <span class="control-label">{label}</span>
      {[value].flat().map((word, index) => (
        <span key={index} class="export-colour">
          <input
            type="color"
            aria-label={many ? `Colour ${index}` : label}
            value={webColour(word)}
            onChange={({ currentTarget }) => set(index, nearestWord(currentTarget.value))}
          />
          {hex(word, 3)}
        </span>
      ))}
    </div>
  );
}
