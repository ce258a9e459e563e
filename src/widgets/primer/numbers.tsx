// Figures about what a byte can mean, and what one instruction does to it.
import { AngleHandle, binding, Bits, Choice, decimal, figure, hex } from '../kit/index.ts';
import { onCircle, range, Readout, Row, Slider, Stage, useCall } from '../kit/index.ts';
import { useMarkedLines, useSetting } from '../kit/index.ts';
import { signed } from './Registers.tsx';
import { SIGNED, UNSIGNED } from './terms.ts';

const BYTE = { min: 0, max: 255 };
const bitOf = (byte: number, column: number) => (byte >> (7 - column)) & 1;

export const Binary = figure(() => {
  const byte = useSetting('byte', 0b00101101, BYTE);
  const weights = range(8).map((column) => 128 >> column);
  const terms = weights.filter((weight) => byte.value & weight);
  const fields = weights.map((weight, column) => ({
    label: String(weight),
    high: 7 - column,
    low: 7 - column,
    tone: column < 4 ? ('a' as const) : ('b' as const),
  }));
  return (
    <div class="centred">
      <Bits label="A byte" bind={byte} width={8} fields={fields} />
      <Stage label="Each four bits as a hex digit" width={320} height={50} scale={1}>
        {[byte.value >> 4, byte.value & 15].map((nibble, half) => (
          <g key={half} data-tone={half ? 'b' : 'a'} transform={`translate(${half * 160} 0)`}>
            <path class="line" d="M6 1v6h148v-6M80 7v8" />
            <text x={80} y={44} font-size={28} text-anchor="middle">
              {hex(nibble, 1).slice(1)}
            </text>
          </g>
        ))}
      </Stage>
      <span>
        {terms.join('+') || 0} = <b data-readout="Decimal">{byte.value}</b>
      </span>
    </div>
  );
});

const RADIUS = 92;
/** The wheel has 0 at the top, and an angle of 0 is at the right. */
const onWheel = (byte: number, radius: number) => onCircle(byte - 64, radius, 256);

export const Wheel = figure(() => {
  const byte = useSetting('byte', 20, BYTE);
  const negated = useCall('NegateByte', { d0: byte.value }).d0 & 255;
  const [from, to] = [onWheel(byte.value, RADIUS), onWheel(negated, RADIUS)];
  const angle = binding((byte.value + 192) % 256, (turned) => (byte.value = (turned + 64) % 256));
  return (
    <>
      <Stage label="The 256 bytes, in a ring" x={-160} y={-124} width={320} height={248}>
        <path
          class="tint"
          d={`M0 ${-RADIUS}a${RADIUS} ${RADIUS} 0 0 0 0 ${2 * RADIUS}z`}
          data-tone="b"
        />
        <circle class="guide" r={RADIUS} />
        {range(8).map((eighth) => {
          const value = 32 * eighth;
          const [outer, inner] = [onWheel(value, RADIUS + 21), onWheel(value, RADIUS - 21)];
          const [a, b] = [onWheel(value, RADIUS - 4), onWheel(value, RADIUS + 4)];
          return (
            <g key={value} text-anchor="middle">
              <path class="guide" d={`M${a.x} ${a.y}L${b.x} ${b.y}`} />
              <text x={outer.x} y={outer.y + 3} data-tone="a" data-part="unsigned">
                {value}
              </text>
              <text x={inner.x} y={inner.y + 3} data-tone="b" data-part="signed">
                {decimal(signed(value, 8))}
              </text>
            </g>
          );
        })}
        <g data-tone="c">
          <path class="guide dashed" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
          <circle class="solid" cx={to.x} cy={to.y} r={4} />
        </g>
        <AngleHandle label="Byte" bind={angle} radius={RADIUS} turn={256} />
      </Stage>
      <div class="centred">
        <Bits label="Its bits" bind={byte} width={8} />
        <Row>
          <Readout label="Unsigned" value={byte.value} {...UNSIGNED} />
          <Readout label="Signed" value={signed(byte.value, 8)} {...SIGNED} />
          <Readout label="After neg.b" value={signed(negated, 8)} tone="c" />
        </Row>
      </div>
    </>
  );
});

const SHIFTS = { lsl: 'ShiftLeft', lsr: 'ShiftRight', asr: 'ShiftSigned' };
const CELL = 32;

export const Shifts = figure(() => {
  const byte = useSetting('byte', 0b00010110, BYTE);
  const kind = useSetting<keyof typeof SHIFTS>('kind', 'lsl', { choices: ['lsl', 'lsr', 'asr'] });
  const places = useSetting('places', 1, { min: 0, max: 7 });
  const run = useCall(SHIFTS[kind.value], { d0: byte.value, d1: places.value });
  useMarkedLines(run.cartridge, [SHIFTS[kind.value]]);
  const result = run.d0 & 255;
  const by = kind.value === 'lsl' ? -places.value : places.value;
  const read = (value: number) => decimal(kind.value === 'asr' ? signed(value, 8) : value);
  const isKept = (column: number) => column >= 0 && column < 8;
  return (
    <>
      <div class="centred">
        <Bits label="Before" bind={byte} width={8} tone="a" note={read(byte.value)} />
        <Stage label="Where each bit goes" width={8 * CELL} height={36} scale={1.25}>
          {range(8).map((column) => {
            const x = (column + 0.5) * CELL;
            const isSet = bitOf(byte.value, column) === 1;
            return isKept(column + by) ? (
              <path
                key={column}
                class={isSet ? 'line' : 'guide'}
                data-tone={isSet ? 'a' : undefined}
                d={`M${x} 0c0 20 ${by * CELL} 16 ${by * CELL} 36`}
              />
            ) : (
              <text
                key={column}
                x={x}
                y={9}
                text-anchor="middle"
                data-tone={isSet ? 'bad' : 'muted'}
              >
                lost
              </text>
            );
          })}
          {range(8)
            .filter((column) => !isKept(column - by))
            .map((column) => (
              <text
                key={column}
                x={(column + 0.5) * CELL}
                y={34}
                text-anchor="middle"
                data-tone="b"
              >
                {kind.value === 'asr' ? 'sign' : 'zero'}
              </text>
            ))}
        </Stage>
        <Bits label="After" value={result} width={8} tone="a" note={read(result)} />
      </div>
      <Row>
        <Choice label="Shift" bind={kind} />
        <Slider label="Places" bind={places} />
      </Row>
    </>
  );
});

const MASKS = { and: 'KeepBits', or: 'SetBits', eor: 'FlipBits' };

export const Masks = figure(() => {
  const byte = useSetting('byte', 0b10110101, BYTE);
  const mask = useSetting('mask', 0b00001111, BYTE);
  const kind = useSetting<keyof typeof MASKS>('kind', 'and', { choices: ['and', 'or', 'eor'] });
  const run = useCall(MASKS[kind.value], { d0: byte.value, d1: mask.value });
  useMarkedLines(run.cartridge, [MASKS[kind.value]]);
  return (
    <div class="centred">
      <Bits label="d0" bind={byte} width={8} tone="a" />
      <Bits label="d1, the mask" bind={mask} width={8} tone="b" />
      <Choice label="Instruction" bind={kind} />
      <Bits label="d0 afterwards" value={run.d0 & 255} width={8} tone="a" />
    </div>
  );
});
