// What turning sprites take of VRAM, with flips and without.
import { symbol } from '../../cartridge/cartridge.ts';
import { Choice, figure, Legend, range, Readout, Row, Stage, Toggle } from '../kit/index.ts';
import { useCartridge, useSetting } from '../kit/index.ts';
import { storedPictures, usePoses } from './poses.ts';
import { FLIPS, PICTURE, SECTOR } from './terms.ts';

/** Five of the game's sprites, and the constants that say how many tiles a picture has. */
const CAST = [
  { label: 'Player', tone: 'a', tiles: 'ART_PLAYER_FRAME_TILES' },
  { label: 'Fighter', tone: 'b', tiles: 'ART_FIGHTER_FRAME_TILES' },
  { label: 'Jet', tone: 'c', tiles: 'ART_JET_FRAME_TILES' },
  { label: 'Bomber', tone: 'd', tiles: 'ART_BOMBER_FRAME_TILES' },
  { label: 'Turret', tone: 'f', tiles: 'ART_TURRET_GUN_FRAME_TILES' },
] as const;

const TILES_A_ROW = 96;
const TILE = { width: 3.25, height: 6 };
const WIDTH = TILES_A_ROW * TILE.width;

/** A run of tiles, as a bar that wraps from row to row. */
function runPath(first: number, count: number): string {
  const [row, column] = [Math.floor(first / TILES_A_ROW), first % TILES_A_ROW];
  const fits = Math.min(count, TILES_A_ROW - column);
  const width = fits * TILE.width - 0.75;
  const bar = `M${column * TILE.width} ${row * TILE.height}h${width}v5h${-width}z`;
  return fits < count ? bar + runPath(first + fits, count - fits) : bar;
}

export const Memory = figure(() => {
  const directions = useSetting('directions', 32, { choices: [8, 16, 32] });
  const flips = useSetting('flips', false);
  const parameters = { facingFrames: directions.value, facingFlips: flips.value };
  const pictures = storedPictures(
    usePoses(useCartridge({ parameters, routines: ['FacingFrame'] })),
  );
  const cartridge = useCartridge();
  const room = symbol(cartridge, 'VRAM_TILE_LIMIT');
  const sizes = CAST.map(({ tiles }) => symbol(cartridge, tiles));
  const tilesBefore = (index: number) =>
    pictures * sizes.slice(0, index).reduce((sum, size) => sum + size, 0);
  const used = tilesBefore(CAST.length);
  const limit = (room / TILES_A_ROW) * TILE.height - 0.5;
  return (
    <>
      <Stage label="VRAM, with a bar for each picture" y={-2} width={WIDTH} height={138} scale={2}>
        <rect class="tint" width={WIDTH} height={limit} data-tone="muted" />
        {CAST.map(({ label, tone }, index) => {
          const firsts = range(pictures).map((at) => tilesBefore(index) + at * sizes[index]);
          const d = firsts.map((first) => runPath(first, sizes[index])).join('');
          return <path key={label} class="solid" d={d} data-tone={tone} />;
        })}
        <rect y={limit} width={WIDTH} height={40} fill="var(--panel)" opacity={0.65} />
        <path class="line" d={`M0 ${limit}H${WIDTH}`} />
        <text
          font-size={9}
          y={used > room ? 132 : limit + 13}
          data-tone={used > room ? 'bad' : 'muted'}
        >
          {used > room ? 'What is below the line does not fit' : 'The end of the room for tiles'}
        </text>
      </Stage>
      <Legend items={CAST.map(({ label, tone }) => ({ label, tone }))} />
      <Row>
        <Toggle label="Use flips" bind={flips} {...FLIPS} />
        <Choice label="Directions" bind={directions} {...SECTOR} />
      </Row>
      <Row>
        <Readout label="Pictures each" value={pictures} width={2} {...PICTURE} />
        <Readout label="Tiles" value={used} />
        <Readout label="Tiles left" value={room - used} tone={used > room ? 'bad' : 'good'} />
      </Row>
    </>
  );
});
