import { binding, decimal, figure, Handle, hex, look, Stage } from '../kit/index.ts';
import { useCall, useSetting } from '../kit/index.ts';
import { Flags, signed } from './Registers.tsx';
import { SIGNED, UNSIGNED } from './terms.ts';

const [UPPER, LOWER] = [44, 128];

export const Compare = figure(() => {
  const d0 = useSetting('d0', 30, { min: 0, max: 255 });
  const d1 = useSetting('d1', 80, { min: 0, max: 255 });
  const { d, sr } = useCall('CompareBytes', { d0: d0.value, d1: d1.value }).registers;
  const answer = (register: number) => (register & 255 ? 'yes' : 'no');
  const lines = [
    { y: UPPER, from: 0, labelY: -24, tint: UNSIGNED, question: 'lower', reply: answer(d[2]) },
    { y: LOWER, from: -128, labelY: 38, tint: SIGNED, question: 'less', reply: answer(d[3]) },
  ];
  return (
    <>
      <Stage label="Two bytes on two number lines" x={-32} width={320} height={174} scale={1.7}>
        {lines.map(({ y, from, labelY, tint, question, reply }) => (
          <g key={y} {...look(tint)}>
            <path class="line" d={`M0 ${y - 3}v6m0 -3H255m0 -3v6M128 ${y - 3}v6`} />
            <text x={-8} y={y + 3} text-anchor="end">
              {decimal(from)}
            </text>
            <text x={264} y={y + 3}>
              {from + 255}
            </text>
            <text x={128} y={y + labelY - 8} text-anchor="middle">
              {tint.part}: is d0 {question} than d1? <tspan data-readout={question}>{reply}</tspan>
            </text>
          </g>
        ))}
        {Object.entries({ d0, d1 }).map(([name, byte], index) => {
          const asSigned = signed(byte.value, 8);
          const tone = index ? 'e' : 'c';
          return (
            <g key={name} data-tone={tone} text-anchor="middle">
              <path class="guide dashed" d={`M${byte.value} ${UPPER}L${asSigned + 128} ${LOWER}`} />
              <circle class="solid" cx={asSigned + 128} cy={LOWER} r={4} />
              <text x={byte.value} y={UPPER + (index ? 20 : -13)}>
                {name}={byte.value}
              </text>
              <text x={asSigned + 128} y={LOWER + (index ? -9 : 16)}>
                {decimal(asSigned)}
              </text>
              <Handle
                label={name}
                tone={tone}
                bind={binding({ x: byte.value, y: UPPER }, ({ x }) => (byte.value = x))}
              />
            </g>
          );
        })}
      </Stage>
      <div class="centred">
        <span>
          {hex(d0.value, 2)} − {hex(d1.value, 2)} leaves these flags:
        </span>
        <Flags sr={sr} />
      </div>
    </>
  );
});
