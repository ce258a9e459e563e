// Figures about the ground: a tile, the word that places it, the plane, and the colours.
import { useMemo } from 'preact/hooks';
import { drawPlane, paletteColours } from '../../emu/inspect/sheets.ts';
import { decodeEntry } from '../../emu/inspect/tables.ts';
import type { VideoMemory } from '../../emu/vdp/memory.ts';
import * as planes from '../../emu/vdp/planes.ts';
import { binding, Bits, Columns, cssColour, figure, Handle, hex, look } from '../kit/index.ts';
import { makeBitmap, Picture, type Point, Pointer, range, Readout, Row } from '../kit/index.ts';
import { Slider, Stack, Stage, useSetting } from '../kit/index.ts';
import { useAltered, useMoment } from './moment.ts';
import { FLIPS, PALETTE, PRIORITY, TILE } from './terms.ts';
import './machine.css';

const PLANE_SIZE = 512;
const wrap = (value: number) => value & (PLANE_SIZE - 1);

/** The point of plane B that is at the screen's top left corner. */
const scrollOf = (memory: VideoMemory): Point => ({
  x: wrap(-planes.horizontalScroll(memory, planes.PLANE_B, 0)),
  y: wrap(planes.verticalScroll(memory, planes.PLANE_B, 0)),
});

/** The cell of plane B under a pixel of the screen: its corner there, and its word in VRAM. */
function cellAt(memory: VideoMemory, at: Point) {
  const scroll = scrollOf(memory);
  const [x, y] = [wrap(at.x + scroll.x), wrap(at.y + scroll.y)];
  const address = planes.nameRowAddress(memory.settings, planes.PLANE_B, y) + (x >> 3) * 2;
  return { x: at.x - (x & 7), y: at.y - (y & 7), address, word: memory.view.getUint16(address) };
}

const square = ({ x, y }: Point) => `M${x} ${y}h8v8h-8z`;
/** Where the shore crosses a cell. */
const SHORE = { x: 41, y: 79 };

export const Tiles = figure(() => {
  const scene = useMoment();
  const point = useSetting('point', SHORE, { min: 0, max: 319 });
  const { memory } = scene.machine.vdp;
  const { ground, cells } = useMemo(() => {
    const { pixels } = drawPlane(memory, 'planeB');
    const { x: left, y: top } = scrollOf(memory);
    return {
      ground: makeBitmap(320, 224, (x, y) => pixels[wrap(top + y) * PLANE_SIZE + wrap(left + x)]),
      cells: range(41 * 29).map((n) =>
        cellAt(memory, { x: (n % 41) * 8, y: Math.floor(n / 41) * 8 }),
      ),
    };
  }, [scene.version]);

  const { tile, palette } = decodeEntry(cellAt(memory, point.value).word);
  const uses = cells.filter(({ word }) => decodeEntry(word).tile === tile);
  const colours = paletteColours(memory);
  return (
    <Columns>
      <Picture label="The ground" bitmap={ground} version={ground}>
        <path class="reused" d={uses.map(square).join('')} />
        <Pointer label="Cell" bind={point} />
      </Picture>
      <Stack>
        <Stage label={`Tile ${tile}, as colour numbers`} width={8} height={8} scale={24}>
          {range(64).map((index) => {
            const [x, y] = [index % 8, index >> 3];
            const colour = (memory.tileRows[tile * 8 + y] >>> (28 - 4 * x)) & 15;
            const rgba = colours[palette * 16 + colour];
            const isLight = ((rgba >> 8) & 255) > 140;
            return (
              <g key={index}>
                <path d={`M${x} ${y}h.96v.96h-.96z`} fill={cssColour(rgba)} />
                <text
                  class="swatch-digit"
                  x={x + 0.48}
                  y={y + 0.66}
                  fill={isLight ? '#000' : '#fff'}
                >
                  {colour}
                </text>
              </g>
            );
          })}
        </Stage>
        <Row>
          <Readout label="Tile" value={tile} {...TILE} />
          <Readout label="Used here" value={uses.length} unit=" times" width={4} />
        </Row>
      </Stack>
    </Columns>
  );
});

const ENTRY_FIELDS = [
  { label: 'P', high: 15, low: 15, ...PRIORITY },
  { label: 'pal', high: 14, low: 13, ...PALETTE },
  { label: 'flip', high: 12, low: 11, ...FLIPS },
  { label: 'tile', high: 10, low: 0, ...TILE },
];

export const Entry = figure(() => {
  const scene = useMoment();
  const flipped = useSetting('flipped', 0, { min: 0, max: 0xffff });
  const cell = cellAt(scene.machine.vdp.memory, SHORE);
  const word = cell.word ^ flipped.value;
  const { screen } = useAltered(scene, (memory) => memory.writeVramWord(cell.address, word), [
    word,
  ]);
  const entry = decodeEntry(word);
  const flips = [entry.flipX && 'across', entry.flipY && 'down'].filter(Boolean);
  return (
    <>
      <Picture
        label="A few cells of the shore, enlarged"
        bitmap={screen}
        crop={{ x: cell.x - 16, y: cell.y - 8, width: 40, height: 24 }}
        scale={10}
      >
        <path class="line" data-tone="e" d={square(cell)} />
      </Picture>
      <Bits
        label="The cell's word"
        bind={binding(word, (next) => (flipped.value = next ^ cell.word))}
        fields={ENTRY_FIELDS}
      />
      <Row>
        <Readout label="Priority" value={entry.high ? 'high' : 'low'} {...PRIORITY} />
        <Readout label="Palette" value={entry.palette} {...PALETTE} />
        <Readout label="Flip" value={flips.length > 1 ? 'both' : flips[0] || 'none'} {...FLIPS} />
        <Readout label="Tile" value={entry.tile} {...TILE} />
      </Row>
    </>
  );
});

export const Scroll = figure(() => {
  const scene = useMoment();
  const moved = useSetting('moved', { x: 0, y: 0 }, { min: -PLANE_SIZE, max: PLANE_SIZE });
  const plane = useMemo(() => drawPlane(scene.machine.vdp.memory, 'planeB'), [scene.version]);
  const home = scrollOf(scene.machine.vdp.memory);
  const [x, y] = [wrap(home.x + moved.value.x), wrap(home.y + moved.value.y)];
  const { screen } = useAltered(
    scene,
    (memory) => {
      memory.writeVramWord(memory.settings.scrollTable + 2, wrap(-x));
      memory.vsram[1] = y;
    },
    [x, y],
  );
  const centre = { x: wrap(x + 160), y: wrap(y + 112) };
  const grip = binding(centre, (to) => {
    moved.value = { x: wrap(to.x - 160 - home.x), y: wrap(to.y - 112 - home.y) };
  });
  // The view is drawn four times, because the plane's edges join.
  const view = range(4)
    .map((copy) => `M${x - (copy & 1) * PLANE_SIZE} ${y - (copy >> 1) * PLANE_SIZE}h320v224h-320z`)
    .join('');
  return (
    <Columns>
      <Picture label="All of plane B" bitmap={plane} version={plane} scale={1}>
        <path class="veil" fill-rule="evenodd" opacity={0.6} d={`M0 0H512V512H0z${view}`} />
        <path class="line" d={view} />
        <Handle label="View" bind={grip} step={8} />
      </Picture>
      <Stack>
        <Picture label="The screen" bitmap={screen} />
        <Row>
          <Readout label="Scroll across" value={x} />
          <Readout label="Scroll down" value={y} />
        </Row>
      </Stack>
    </Columns>
  );
});

const SWATCH = 18;
const CHANNELS = [
  { label: 'blue', high: 8, low: 6, tone: 'a' },
  { label: 'green', high: 5, low: 3, tone: 'c' },
  { label: 'red', high: 2, low: 0, tone: 'bad' },
] as const;

/** CRAM keeps a spare bit below each channel. These leave it out and put it back. */
const nineBits = (word: number) => ((word >> 3) & 0x1c0) | ((word >> 2) & 0x38) | ((word >> 1) & 7);
const cramWord = (bits: number) => ((bits & 0x1c0) << 3) | ((bits & 0x38) << 2) | ((bits & 7) << 1);

export const Palettes = figure(() => {
  const scene = useMoment();
  const chosen = useSetting('chosen', 44, { min: 0, max: 63 });
  const flipped = useSetting('flipped', range(64).fill(0), { min: 0, max: 0x1ff });
  const { memory, screen } = useAltered(
    scene,
    (copy) =>
      flipped.value.forEach((bits, at) => copy.writeColour(at, copy.cram[at] ^ cramWord(bits))),
    [flipped.value],
  );
  const entry = chosen.value;
  const bits = nineBits(memory.cram[entry]);
  const setBits = (next: number) =>
    (flipped.value = flipped.value.with(entry, flipped.value[entry] ^ bits ^ next));
  const cornerOf = (at: number) => ({ x: (at % 16) * SWATCH, y: (at >> 4) * SWATCH });
  const size = { width: SWATCH - 2, height: SWATCH - 2 };
  return (
    <>
      <Picture label="The frame, in the colours below" bitmap={screen} />
      <Stage label="The four palettes" x={-14} width={16 * SWATCH + 14} height={4 * SWATCH}>
        {range(4).map((palette) => (
          <text key={palette} x={-12} y={palette * SWATCH + 12} {...look(PALETTE)}>
            {palette}
          </text>
        ))}
        {[...paletteColours(memory)].map((rgba, at) => (
          <rect
            key={at}
            class="swatch"
            fill={cssColour(rgba)}
            onClick={() => (chosen.value = at)}
            {...cornerOf(at)}
            {...size}
          />
        ))}
        <rect class="line" {...cornerOf(entry)} {...size} />
      </Stage>
      <Slider
        label="Entry"
        bind={chosen}
        format={(at) => `palette ${at >> 4}, colour ${at % 16}`}
      />
      <Bits
        label="Its colour"
        bind={binding(bits, setBits)}
        width={9}
        fields={[...CHANNELS]}
        note={hex(memory.cram[entry])}
      />
    </>
  );
});
