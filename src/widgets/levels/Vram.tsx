// VRAM as a bar of who owns what.
import { decimal, look, Stage } from '../kit/index.ts';
import type { Block } from './blocks.ts';
import './levels.css';
import { OWNERS } from './terms.ts';

export const BAR_WIDTH = 320;
export const BAR_TOP = 16;
export const BAR_HEIGHT = 26;
/** About how wide a letter is, to tell whether a name fits in its block. */
const LETTER_WIDTH = 4.9;

interface SpanProps {
  block: Omit<Block, 'source'>;
  /** Turns a tile number into a place along the bar. */
  x: (tile: number) => number;
  y?: number;
  height?: number;
}

export function Span({ block, x, y = BAR_TOP, height = BAR_HEIGHT }: SpanProps) {
  const box = {
    x: x(block.first),
    y,
    width: x(block.first + block.tiles) - x(block.first),
    height,
  };
  return (
    <g class="vram-span" {...look(OWNERS[block.owner])}>
      <title>{`${block.name}: ${block.tiles} tiles from ${block.first}`}</title>
      <rect {...box} />
      {box.width > LETTER_WIDTH * block.name.length + 2 && (
        <text x={box.x + box.width / 2} y={y + height / 2 + 3} text-anchor="middle">
          {block.name}
        </text>
      )}
    </g>
  );
}

interface BarProps {
  blocks: Omit<Block, 'source'>[];
  /** The first tile that belongs to the VDP's tables. */
  limit: number;
  /** The tile at the bar's right end. */
  end?: number;
  mark?: number;
  top?: number;
}

/** VRAM from left to right, with the allocator's mark above it and its top below. */
export function VramBar({ blocks, limit, end = limit, mark, top }: BarProps) {
  const x = (tile: number) => (tile * BAR_WIDTH) / end;
  const anchor = (tile: number) => (x(tile) < 30 ? 'start' : x(tile) > 290 ? 'end' : 'middle');
  const bottom = BAR_TOP + BAR_HEIGHT;
  const plain = end === limit && mark === undefined;
  const spill = Math.max(0, (top ?? 0) - limit);
  return (
    <Stage
      label="Who owns which part of VRAM"
      y={plain ? BAR_TOP : 0}
      width={BAR_WIDTH}
      height={plain ? BAR_HEIGHT : bottom + 20}
      scale={2}
    >
      <rect class="guide" y={BAR_TOP} width={x(limit)} height={BAR_HEIGHT} />
      {end > limit && (
        <g data-tone="muted">
          <rect class="tint" x={x(limit)} y={BAR_TOP} width={x(end - limit)} height={BAR_HEIGHT} />
          <path class="line" d={`M${x(limit)} 2V${bottom}`} />
          <text x={x(limit) + 4} y={BAR_TOP - 5}>
            the VDP's tables
          </text>
        </g>
      )}
      {blocks.map((block) => (
        <Span key={block.first} block={block} x={x} />
      ))}
      {spill > 0 && (
        <rect class="solid" data-tone="bad" x={x(limit)} y={bottom} width={x(spill)} height={4} />
      )}
      {mark !== undefined && (
        <g>
          <path class="line" d={`M${x(mark)} ${BAR_TOP - 4}V${bottom}`} />
          <text x={x(mark)} y={BAR_TOP - 7} text-anchor={anchor(mark)}>
            mark {decimal(mark)}
          </text>
        </g>
      )}
      {top !== undefined && (
        <g>
          <path class="solid" d={`M${x(top)} ${bottom + 1}l3 6h-6z`} />
          <text x={x(top)} y={bottom + 17} text-anchor={anchor(top)}>
            top {decimal(top)}
          </text>
        </g>
      )}
    </Stage>
  );
}
