// What is in VRAM, why it cannot all be there at once, and how the screen refers to it.
import { useMemo } from 'preact/hooks';
import { symbol } from '../../cartridge/cartridge.ts';
import { drawTiles } from '../../emu/inspect/sheets.ts';
import { nameRowAddress, PLANE_B } from '../../emu/vdp/planes.ts';
import { Bits, Columns, Console, decimal, figure, Legend, Note } from '../kit/index.ts';
import { Picture, Pointer, Readout, Row, Toggle, Transport } from '../kit/index.ts';
import { useCartridge, useScene, useSetting } from '../kit/index.ts';
import { artOf, blockAt, commonTiles } from './blocks.ts';
import { SELF_PLAYING, StartButton } from './LiveMap.tsx';
import { GROUND, LEVELS, OWNERS } from './terms.ts';
import { VramBar } from './Vram.tsx';
import { VramSheet } from './VramSheet.tsx';

export const EveryTile = figure(() => {
  const scene = useScene(SELF_PLAYING);
  return (
    <>
      <Columns>
        <Console scene={scene} label="The plane game, flying itself" scale={1} transport={false} />
        <VramSheet scene={scene} />
      </Columns>
      <Transport player={scene} />
      <StartButton scene={scene} />
    </>
  );
});

const VRAM_TILES = 2048;

export const AllAtOnce = figure(() => {
  const cartridge = useCartridge();
  const wanted = [
    useSetting('islands', true),
    useSetting('desert', false),
    useSetting('winter', false),
  ];
  const limit = symbol(cartridge, 'VRAM_TILE_LIMIT');
  const common = { name: 'Common', owner: 0, tiles: commonTiles(cartridge) };
  let top = 0;
  const chosen = LEVELS.filter((_, index) => wanted[index].value);
  const blocks = [common, ...artOf(cartridge, chosen)].map((art) => {
    top += art.tiles;
    return { ...art, first: top - art.tiles };
  });
  return (
    <>
      <VramBar blocks={blocks} limit={limit} end={VRAM_TILES} top={top} />
      <Legend items={OWNERS} />
      <Row>
        {LEVELS.map((level, index) => (
          <Toggle key={level} label={level} bind={wanted[index]} />
        ))}
        <Readout
          label="To spare"
          value={limit - top}
          unit=" tiles"
          width={5}
          tone={top > limit ? 'bad' : 'good'}
        />
      </Row>
    </>
  );
});

/** The loading scene's picture, without its panel of text. */
export const PLAYFIELD = { x: 0, y: 0, width: 320, height: 160 };

const SHEET_COLUMNS = 12;

const CELL_FIELDS = [
  { label: 'PAL', high: 14, low: 13, tone: 'd' },
  { label: 'flips', high: 12, low: 11, tone: 'f' },
  { label: 'tile number', high: 10, low: 0, ...GROUND },
] as const;

export const CellToTile = figure(() => {
  const point = useSetting('point', { x: 150, y: 26 }, { min: 0, max: PLAYFIELD.width - 1 });
  const scene = useScene({
    scene: 'SCENE_LOADING',
    setup: { AutoPlay: 0 },
    start: 8,
    paused: true,
  });
  const { settings, view } = scene.machine.vdp.memory;
  const scroll = -view.getInt16(scene.symbol('VRAM_HSCROLL') + 2);
  const [column, row] = [
    (point.value.x + scroll) >> 3,
    Math.min(point.value.y, PLAYFIELD.height - 1) >> 3,
  ];
  const cell = view.getUint16(nameRowAddress(settings, PLANE_B, row * 8) + 2 * column);
  const tile = cell & 0x7ff;
  const ground = blockAt(scene, 'LoadedGround');
  const index = tile - ground.first;
  const sheet = useMemo(() => {
    const options = {
      first: ground.first,
      count: ground.tiles,
      columns: SHEET_COLUMNS,
      palette: 2,
    };
    return drawTiles(scene.machine.vdp.memory, options);
  }, [scene.version]);
  return (
    <>
      <Columns>
        <Console scene={scene} label="Islands" crop={PLAYFIELD} scale={1} transport={false}>
          <Pointer label="Place on the screen" bind={point} />
          <rect class="line" x={column * 8 - scroll} y={row * 8} width={8} height={8} />
        </Console>
        <Picture label="The ground's tiles in VRAM" bitmap={sheet} version={sheet} scale={3}>
          <rect
            class="line"
            x={(index % SHEET_COLUMNS) * 8}
            y={Math.floor(index / SHEET_COLUMNS) * 8}
            width={8}
            height={8}
          />
        </Picture>
      </Columns>
      <Bits label="The cell's word" value={cell} fields={[...CELL_FIELDS]} />
      <Note lines={2}>
        This cell shows tile <b data-readout="Tile">{tile}</b> of VRAM. The ground's tiles were
        loaded from {decimal(ground.first)} up, so it is their number{' '}
        <b data-readout="In the art">{index}</b>.
      </Note>
    </>
  );
});
