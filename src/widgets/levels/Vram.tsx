// Two drawings of VRAM: every tile as it is now, and a bar of who owns what.
import { useMemo } from 'preact/hooks';
import { drawTiles } from '../../emu/inspect/sheets.ts';
import { decimal, look, type Look, Picture, type Point, type Scene, Stage } from '../kit/index.ts';
import { allocatedBlocks, type Block, byOwner } from './blocks.ts';
import './levels.css';
import { OWNERS } from './terms.ts';

const COLUMNS = 40;
/** Tiles change only on loading and as words are typed, so the sheet need not follow every frame. */
const REDRAW_FRAMES = 8;

/** The outline of a run of tiles on the sheet, which wraps like a selection of text. */
function outline(first: number, tiles: number): string {
  const corner = (tile: number) => [(tile % COLUMNS) * 8, Math.floor(tile / COLUMNS) * 8];
  const [[left, top], [right, bottom]] = [corner(first), corner(first + tiles)];
  if (top === bottom) return `M${left} ${top}H${right}v8H${left}z`;
  return `M${left} ${top}H${COLUMNS * 8}V${bottom}H${right}v8H0V${top + 8}H${left}z`;
}

const middleOf = (first: number, tiles: number) => ((first + tiles / 2) / COLUMNS) * 8;

function Tag({ x, y, label, ...props }: Look & Point & { label: string }) {
  return (
    <g class="vram-tag" transform={`translate(${x} ${y})`} {...look(props)}>
      <rect x={-27} y={-7} width={54} height={14} rx={3} />
      <text y={3.5}>{label}</text>
    </g>
  );
}

/** Where each owner's name goes, staggered so that thin bands do not hide each other's. */
const TAG_X = [160, 230, 90, 160];

/** The tiles in VRAM, each in its owner's palette. What nobody owns is veiled. */
export function VramSheet({ scene }: { scene: Scene }) {
  const [limit, top] = [scene.symbol('VRAM_TILE_LIMIT'), scene.read('VramTop')];
  const bands = byOwner(allocatedBlocks(scene));
  const { memory, cram } = scene.machine.vdp;
  const moment = scene.playing.value ? Math.floor(scene.position / REDRAW_FRAMES) : -scene.version;
  const sheet = useMemo(() => {
    const palette = (tile: number) => bands.findLast(({ first }) => first <= tile)?.owner ?? 0;
    return drawTiles(memory, { count: limit, columns: COLUMNS, palette });
  }, [moment, cram.join(), top]);
  return (
    <div class="vram-sheet">
      <Picture label="The tiles in VRAM" bitmap={sheet} version={sheet} scale={1}>
        <path class="vram-free" d={outline(top, limit - top)} />
        {bands.map(({ first, tiles, owner }) => (
          <path
            key={first}
            class="line vram-owned"
            d={outline(first, tiles)}
            {...look(OWNERS[owner])}
          />
        ))}
        {bands.map(({ first, tiles, owner }) => (
          <Tag key={first} x={TAG_X[owner]} y={middleOf(first, tiles) + 4} {...OWNERS[owner]} />
        ))}
        <Tag x={50} y={sheet.height - 8} label="Free" tone="muted" />
      </Picture>
    </div>
  );
}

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
