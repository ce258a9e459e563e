import { figure, look, type Look, Note, range, readRom, Stage, Transport } from '../kit/index.ts';
import { useMarkedLines, useStepper, useTrace } from '../kit/index.ts';
import { fillOf } from './parts.tsx';
import { OBJECT, RESULT, SHADOW } from './terms.ts';

/** One row of a tile, with every case in it: clear, bright, exactly black, and past black. */
const OBJECT_ROW = 0x0ffdcb90;
const SHADOW_ROW = 0x20234653;

const STAGES: Record<string, string> = {
  row: 'Fetch eight pixels, and keep bit 3 of each in d2. That is the outline: 8 where the object is, 0 where it is not.',
  guard: 'Set bit 3 everywhere. The two clear pixels now have an 8 to borrow from, like the rest.',
  subtract:
    'One subtraction does all eight. A pixel that went past black has spent its 8, and its neighbour is untouched.',
  mask: 'Pick out the 8s that are left, shift a copy down to make 1s, and subtract. Each 8 becomes a 7, and each 0 stays 0.',
  clamp:
    'The 7s let a pixel keep its brightness, and the 0s wipe it. That is the floor, with no branch.',
  shape: 'Put the outline back. Black becomes 8, and what was clear is still 0.',
  store: 'Store eight finished pixels, and go round for the next row.',
};

const CELL = 30;
const LEFT = 76;
const LINE = 25;

const nibbles = (long: number) => range(8).map((at) => (long >>> (28 - 4 * at)) & 15);

function tileOf(firstRow: number): Uint8Array {
  const tile = new Uint8Array(32);
  new DataView(tile.buffer).setUint32(0, firstRow);
  return tile;
}

interface RowProps extends Look {
  name: string;
  line: number;
  value: number;
  /** What it held before this instruction. */
  was?: number;
}

function Nibbles({ name, line, value, was = value, ...props }: RowProps) {
  return (
    <g transform={`translate(0 ${line * LINE})`} {...look(props)}>
      <text y={15}>{name}</text>
      <g data-readout={name} text-anchor="middle" font-size="12">
        {nibbles(value).map((nibble, at) => (
          <g key={at} transform={`translate(${LEFT + at * CELL} 0)`}>
            <rect class="guide" width={CELL - 2} height={LINE - 3} />
            {nibble !== nibbles(was)[at] && (
              <rect width={CELL - 2} height={LINE - 3} fill="var(--mark)" />
            )}
            <text x={CELL / 2 - 1} y={15}>
              {nibble}
            </text>
          </g>
        ))}
      </g>
    </g>
  );
}

export const EightAtOnce = figure(() => {
  const input = { a0: tileOf(OBJECT_ROW), a1: tileOf(SHADOW_ROW), a2: tileOf(0), d0: 1 };
  const { steps, cartridge } = useTrace('ShadeTiles', input);
  const stageOf = ({ label }: { label: string }) => label.split('.')[1] ?? '';
  const first = steps.findIndex((step) => stageOf(step) === 'row');
  const last = steps.findIndex((step) => stageOf(step) === 'store');
  // A reader's own version may have other labels; then all of it is stepped through.
  const turn = first >= 0 && last > first ? steps.slice(first, last + 1) : steps;
  const player = useStepper(turn.length, { rate: 0.7 });
  const step = turn[player.position];
  useMarkedLines(cartridge, [step.address]);

  const register = (n: number) => ({ value: step.after.d[n], was: step.before.d[n] });
  const paint = (colour: number) =>
    colour < 8 ? 'none' : fillOf(readRom(cartridge, 'ShadeRamp', colour - 8));
  const swatches = (long: number, line: number) =>
    nibbles(long).map((colour, at) => (
      <rect
        key={at}
        class="shade-cell"
        x={LEFT + at * CELL}
        y={line * LINE}
        width={CELL - 2}
        height={LINE * 0.5}
        fill={paint(colour)}
      />
    ));
  return (
    <>
      <Stage
        label="Eight pixels in the 68000's registers"
        width={LEFT + 8 * CELL}
        height={7.6 * LINE}
        scale={1.4}
      >
        {swatches(OBJECT_ROW, 0)}
        <Nibbles name="Object" line={0.6} value={OBJECT_ROW} {...OBJECT} />
        <Nibbles name="Shadow" line={1.6} value={SHADOW_ROW} {...SHADOW} />
        <Nibbles name="d2 outline" line={3} {...register(2)} />
        <Nibbles name="d3 mask" line={4} {...register(3)} />
        <Nibbles name="d4 spare" line={5} {...register(4)} />
        <Nibbles name="d1 pixels" line={6} {...register(1)} {...RESULT} />
        {swatches(step.after.d[1], 7)}
      </Stage>
      <Note lines={2}>{STAGES[stageOf(step)]}</Note>
      <Transport player={player} />
    </>
  );
});
