// Every tile of VRAM, as it is now.
import { useMemo } from 'preact/hooks';
import { drawTiles } from '../../emu/inspect/sheets.ts';
import { look, type Look, Picture, type Point, type Scene } from '../kit/index.ts';
import { allocatedBlocks, byOwner } from './blocks.ts';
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
