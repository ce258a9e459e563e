import type { MemoryAccess } from '../../cartridge/scratch.ts';
import { hex, range, Stage } from '../kit/index.ts';

interface Props {
  label: string;
  start: number;
  /** Undefined for a byte that nothing has been put in. */
  bytes: readonly (number | undefined)[];
  /** What the last instruction read and wrote. */
  accesses: readonly MemoryAccess[];
  pointer?: { name: string; address: number };
  /** A caption for each word. */
  names?: readonly string[];
}

const ADDRESS_BITS = 0xffffff;
const WIDTH = 320;

/** A row of bytes in pairs, each pair under the end of its address. */
export function Memory({ label, start, bytes, accesses, pointer, names }: Props) {
  const pitch = Math.min(32, WIDTH / bytes.length);
  const left = (WIDTH - pitch * bytes.length) / 2;
  const offsetOf = (address: number) => (address & ADDRESS_BITS) - (start & ADDRESS_BITS);
  const toneAt = (offset: number) => {
    const access = accesses.findLast(
      ({ address, bytes }) => offset >= offsetOf(address) && offset < offsetOf(address) + bytes,
    );
    return access && (access.write ? 'b' : 'c');
  };
  const pointed = pointer ? offsetOf(pointer.address) : -1;
  return (
    <Stage
      label={label}
      width={WIDTH}
      height={50 + (pointer ? 12 : 0) + (pointer && names ? 14 : 0)}
      scale={1.7}
    >
      {range(bytes.length).map((offset) => {
        const [byte, tone] = [bytes[offset], toneAt(offset)];
        const x = left + offset * pitch - (offset % 2);
        const box = { x: x + 1, y: 14, width: pitch - 2, height: 22 };
        return (
          <g key={offset}>
            {offset % 2 === 0 && (
              <text x={x + 1} y={9} font-size={8} data-tone="muted">
                {hex(start + offset, pitch > 24 ? 6 : 4)}
              </text>
            )}
            <g data-tone={tone} data-touched={tone && offset}>
              <rect class="tint" {...box} />
              {tone && <rect class="line" {...box} />}
            </g>
            <text x={x + pitch / 2} y={29} text-anchor="middle" data-byte={offset}>
              {byte === undefined ? '' : hex(byte, 2).slice(1)}
            </text>
          </g>
        );
      })}
      {names?.map((name, word) => (
        <text
          key={name}
          x={left + (2 * word + 1) * pitch}
          y={pointer ? 72 : 47}
          font-size={8}
          text-anchor="middle"
          data-tone="muted"
        >
          {name}
        </text>
      ))}
      {pointer && pointed >= 0 && pointed < bytes.length && (
        <g data-tone="e" transform={`translate(${left + (pointed + 0.5) * pitch} 39)`}>
          <path class="solid" d="M0 0l5 8h-10z" />
          <text y={19} text-anchor="middle">
            {pointer.name}
          </text>
        </g>
      )}
    </Stage>
  );
}
