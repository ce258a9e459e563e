// Fractions in a word, and multiplying by them.
import { Bits, decimal, figure, look, type Look, range, readRom } from '../kit/index.ts';
import { Readout, Row, Slider, Stage, useCall, useCartridge } from '../kit/index.ts';
import { useSetting, useTrace } from '../kit/index.ts';
import { useAngle } from './circle.tsx';
import { Fixed, ONE } from './drawing.tsx';
import { ROW_BYTES } from './table.ts';
import { ANGLE, COSINE, SINE } from './terms.ts';

const FRACTION_BITS = 14;
const EDITED_ROW = 45;
const EDITED_WORD = `SineTable+${EDITED_ROW * ROW_BYTES + 2}`;

const FIELDS = [
  { label: 'whole', high: 15, low: FRACTION_BITS, tone: 'f' as const },
  { label: 'fraction', high: FRACTION_BITS - 1, low: 0, ...SINE },
];

/** What a bit is worth. In two's complement the top one counts as negative. */
const worth = (bit: number) => (bit === 15 ? -2 : 2 ** (bit - FRACTION_BITS));
const worthText = (bit: number) =>
  bit >= FRACTION_BITS ? decimal(worth(bit)) : `1/${2 ** (FRACTION_BITS - bit)}`;

/** Units of the ruler's stage: for 1.0, and for one bit's lane. */
const RULER = { unit: 74, lane: 9 };

export const PlaceValues = figure(() => {
  const word = useSetting('word', readRom(useCartridge(), EDITED_WORD), { min: 0, max: 0xffff });
  const { d1 } = useCall('SinCos', { d0: EDITED_ROW }, { tables: { [EDITED_WORD]: word.value } });
  const ones = range(16)
    .reverse()
    .filter((bit) => (d1 >> bit) & 1);
  const ends = ones.map((_, last) => ones.slice(0, last + 1).reduce((sum, n) => sum + worth(n), 0));
  const result = (d1 / ONE) * RULER.unit;
  const floor = 16 * RULER.lane + 2;
  return (
    <>
      <Bits label="Sine of 45°" bind={word} fields={FIELDS} />
      <Stage label="The worth of each 1, end to end" x={-160} width={320} height={168} scale={1.7}>
        {[-2, -1, 0, 1, 2].map((value) => (
          <g key={value} transform={`translate(${value * RULER.unit})`}>
            <path class="guide dashed" opacity={0.5} d={`M0 0V${floor}`} />
            <text y={floor + 18} text-anchor="middle" data-tone="muted">
              {decimal(value)}
            </text>
          </g>
        ))}
        {ones.map((bit, index) => {
          const [from, to] = [ends[index] - worth(bit), ends[index]].map((at) => at * RULER.unit);
          const [left, right] = [Math.min(from, to), Math.max(from, to)];
          const y = (15 - bit) * RULER.lane;
          const labelOnLeft = result > 70 && bit < 15;
          return (
            <g key={bit} {...look(FIELDS[bit >= FRACTION_BITS ? 0 : 1])}>
              <rect class="solid" x={left} y={y} width={Math.max(1, right - left)} height={7} />
              <text
                x={labelOnLeft ? left - 4 : Math.max(right, result) + 5}
                y={y + 7}
                font-size={8.5}
                text-anchor={labelOnLeft ? 'end' : 'start'}
              >
                {worthText(bit)}
              </text>
            </g>
          );
        })}
        <path class="line" d={`M${-2 * RULER.unit} ${floor}H${2 * RULER.unit}`} />
        <circle class="solid" cx={result} cy={floor} r={4} {...look(SINE)} />
      </Stage>
      <Fixed label="SinCos gives" raw={d1} {...SINE} />
    </>
  );
});

const CELL = 9.75;
const LINE = 40;
const SPEED_FRACTION_BITS = 8;

interface RegisterProps extends Look {
  line: number;
  label: string;
  raw: number;
  bits: number;
  fractionBits: number;
  /** How many low bits are about to be shifted out. */
  dropped?: number;
}

/** A value's bits, lined up on the right as in a register, with its imagined point. */
function Register({ line, label, raw, bits, fractionBits, dropped = 0, ...props }: RegisterProps) {
  const leftOf = (bit: number) => (31 - bit) * CELL;
  const point = leftOf(fractionBits - 1) - 0.5;
  const digits = range(bits).reverse();
  const real = decimal(raw / 2 ** fractionBits, 3);
  return (
    <g transform={`translate(0 ${line * LINE})`} {...look(props)}>
      <text y={10}>{label}</text>
      <text x={32 * CELL} y={10} text-anchor="end">
        {decimal(raw)} = {real}
      </text>
      <rect class="tint" x={leftOf(bits - 1)} y={15} width={(bits - dropped) * CELL} height={15} />
      <text x={digits.map((bit) => (leftOf(bit) + 1.8).toFixed(1)).join(' ')} y={26}>
        {digits.map((bit) => (raw >> bit) & 1).join('')}
      </text>
      {dropped > 0 && <path class="guide" d={`M${leftOf(dropped - 1)} 22.5H${32 * CELL}`} />}
      <path class="line" style={{ color: 'var(--ink)' }} d={`M${point} 14v18`} />
    </g>
  );
}

export const Multiply = figure(() => {
  const angle = useAngle(30);
  const speed = useSetting('speed', 2.5, { min: 0, max: 8, step: 0.25 });
  const { d0, d1 } = useCall('SinCos', { d0: angle.value });
  const d2 = speed.value * 2 ** SPEED_FRACTION_BITS;
  const result = useTrace('Stretch', { d0, d1, d2 });
  const [multiply] = result.steps;
  const both = FRACTION_BITS + SPEED_FRACTION_BITS;
  return (
    <>
      <Stage label="A cosine times a speed, in bits" x={-4} width={320} height={156} scale={1.9}>
        <Register
          line={0}
          label="cosine"
          raw={d0}
          bits={16}
          fractionBits={FRACTION_BITS}
          {...COSINE}
        />
        <Register line={1} label="× speed" raw={d2} bits={16} fractionBits={SPEED_FRACTION_BITS} />
        <Register
          line={2}
          label="after muls"
          raw={multiply.after.d[0]}
          bits={32}
          fractionBits={both}
          dropped={FRACTION_BITS}
          tone="f"
        />
        <Register
          line={3}
          label="after asr by 14"
          raw={result.registers.d[0]}
          bits={32}
          fractionBits={SPEED_FRACTION_BITS}
          tone="f"
        />
      </Stage>
      <Slider label="Speed" bind={speed} unit=" px" />
      <Slider label="Angle" bind={angle} unit="°" {...ANGLE} />
      <Row>
        <Readout
          label="Across, each frame"
          value={result.registers.d[0] / 2 ** SPEED_FRACTION_BITS}
          places={3}
          unit=" px"
          tone="f"
        />
        <Readout label="Cycles for x and y" value={result.cycles} width={3} />
      </Row>
    </>
  );
});
