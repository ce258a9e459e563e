// VRAM as pictures: the tiles, and the planes that are made of them.
import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { decodeEntry, drawPlane, drawTiles, type NameEntry } from '../../../emu/inspect/index.ts';
import { TILE_BYTES } from '../../../emu/vdp/memory.ts';
import { nameRowAddress, PLANE_A, PLANE_B, windowRowAddress } from '../../../emu/vdp/planes.ts';
import {
  type Binding,
  type Bitmap,
  Choice,
  hex,
  Picture,
  type Point,
  Pointer,
  Stage,
} from '../../kit/index.ts';
import { palettesInUse } from '../debug/palettes.ts';
import { readings, type Session } from '../session.ts';

const COLUMNS = 64;
const AS_USED = 'As used';
const PLANES = { planeA: 'A', planeB: 'B', window: 'Window' } as const;

export const describeFlips = ({ flipX, flipY }: NameEntry): string =>
  [flipX && '↔', flipY && '↕'].filter(Boolean).join(' ');

/** A picture made of tiles, one of which is pointed at. */
function Sheet({ label, bitmap, cell }: { label: string; bitmap: Bitmap; cell: Binding<Point> }) {
  return (
    <div class="lab-sheet">
      <Picture label={label} bitmap={bitmap} version={bitmap} />
      <Stage
        label={`${label}: pointer`}
        width={bitmap.width / 8}
        height={bitmap.height / 8}
        scale={16}
      >
        <Pointer label="Tile" bind={cell} />
      </Stage>
    </div>
  );
}

export function Tiles({ debug: { machine } }: Session) {
  const { memory } = machine.vdp;
  const palette = useSignal<number | typeof AS_USED>(AS_USED);
  const cell = useSignal({ x: 1, y: 0 });
  const colouring = useMemo(() => {
    if (palette.value !== AS_USED) return () => Number(palette.value);
    const used = palettesInUse(memory);
    return (tile: number) => used[tile];
  }, [readings.value, memory, palette.value]);
  const sheet = useMemo(
    () => drawTiles(memory, { columns: COLUMNS, palette: colouring }),
    [colouring],
  );
  const tile = cell.value.y * COLUMNS + cell.value.x;
  const one = drawTiles(memory, { first: tile, count: 1, columns: 1, palette: colouring });
  return (
    <>
      <div class="lab-form">
        <Choice label="Palette" choices={[AS_USED, 0, 1, 2, 3]} bind={palette} />
        <div class="lab-tile">
          <Picture label={`Tile ${tile}`} bitmap={one} scale={5} />
        </div>
        <span>
          Tile {tile}, at {hex(tile * TILE_BYTES)}
        </span>
      </div>
      <Sheet label="All 2,048 tiles of VRAM" bitmap={sheet} cell={cell} />
      <p class="control-label">
        Tiles have no colours of their own. The VDP’s tables are in VRAM too, and look like noise.
      </p>
    </>
  );
}

export function Planes({ debug: { machine } }: Session) {
  const { memory } = machine.vdp;
  const plane = useSignal<keyof typeof PLANES>('planeB');
  const cell = useSignal({ x: 0, y: 0 });
  const sheet = useMemo(
    () => drawPlane(memory, plane.value),
    [readings.value, memory, plane.value],
  );
  const [x, y] = [cell.value.x % (sheet.width / 8), cell.value.y % (sheet.height / 8)];
  const row =
    plane.value === 'window'
      ? windowRowAddress(memory.settings, y * 8)
      : nameRowAddress(memory.settings, plane.value === 'planeA' ? PLANE_A : PLANE_B, y * 8);
  const entry = decodeEntry(memory.view.getUint16(row + 2 * x));
  return (
    <>
      <Choice
        label="Plane"
        choices={Object.keys(PLANES) as (keyof typeof PLANES)[]}
        format={(name) => PLANES[name]}
        bind={plane}
      />
      <p class="lab-caption">
        Cell ({x}, {y}), at {hex(row + 2 * x)}: tile {entry.tile}, palette {entry.palette},{' '}
        {entry.high ? 'high' : 'low'} priority {describeFlips(entry)}
      </p>
      <Sheet label="The whole plane, unscrolled" bitmap={sheet} cell={cell} />
    </>
  );
}
