// The whole world of a level, from the ROM's map, with every enemy where RAM says that it is.
import { useMemo } from 'preact/hooks';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { colourToRgba } from '../../emu/vdp/dac.ts';
import { makeBitmap, Picture, range, readRom, type Scene } from '../kit/index.ts';
import './levels.css';
import { LEVELS } from './terms.ts';

/** World pixels in one pixel of the drawing. */
const SHRINK = 8;
const SIZE = 256;
const MAP_BLOCKS = 64;

/** Each block of the map in the colour of one of its pixels, at half brightness. */
function drawGround(cartridge: Cartridge, level: string) {
  const read = (label: string, index: number) => readRom(cartridge, `Art${level}${label}`, index);
  const colours = new Map<number, number>();
  const blocks = range(MAP_BLOCKS ** 2).map(
    (index) => cartridge.rom[cartridge.symbols[`Art${level}Map`] + index],
  );
  for (const block of new Set(blocks)) {
    const tile = read('Blocks', 4 * block) & 0x7ff;
    const colour = read('Palette', read('.b', 32 * tile + 18) & 15);
    colours.set(block, colourToRgba((colour >> 1) & 0x666));
  }
  const blockAt = (x: number, y: number) =>
    blocks[((y >> 1) % MAP_BLOCKS) * MAP_BLOCKS + ((x >> 1) % MAP_BLOCKS)];
  return makeBitmap(SIZE, SIZE, (x, y) => colours.get(blockAt(x, y)) ?? 0);
}

export function readEnemies(scene: Scene) {
  return range(scene.symbol('SPAWN_LIMIT'))
    .map((number) => {
      const read = (field: string) => scene.read(`Enemies+${number}*ENEMY_SIZE+${field}`);
      const byte = `Destroyed+${scene.read('Level')}*DESTROYED_BYTES+${number >> 3}.b`;
      return {
        number,
        read,
        listed: read('ENEMY_KIND.l') !== 0,
        alive: read('ENEMY_STATE') === scene.symbol('ENEMY_ALIVE'),
        destroyed: ((scene.read(byte) >> (number % 8)) & 1) === 1,
        reserve: read('ENEMY_ROLE') % 2 === 1,
        target: read('ENEMY_ROLE') >= scene.symbol('ROLE_TARGET'),
      };
    })
    .filter(({ listed }) => listed);
}

export function World({ scene }: { scene: Scene }) {
  const level = LEVELS[scene.read('Level')];
  const ground = useMemo(() => drawGround(scene.cartridge, level), [scene.cartridge, level]);
  const shrink = (pixels: number) => Math.round(pixels / SHRINK) % SIZE;
  const [x, y] = [shrink(scene.read('PlayerX')), shrink(scene.read('PlayerY'))];
  return (
    <Picture
      label="A map of the world, with its enemies"
      bitmap={ground}
      version={ground}
      scale={1}
    >
      <rect class="guide" x={x - 20} y={y - 14} width={40} height={28} />
      <circle class="world-mark" cx={x} cy={y} r={3} />
      {readEnemies(scene).map(({ number, read, alive, destroyed, reserve, target }) => {
        const at = `M${shrink(read('BODY_X'))} ${shrink(read('BODY_Y'))}`;
        if (destroyed && !reserve) {
          return <path key={number} class="line" data-tone="bad" d={`${at}m-3-3l6 6m0-6l-6 6`} />;
        }
        const shape = target ? 'm-3-3h6v6h-6z' : 'm0-3l3 3-3 3-3-3z';
        return (
          alive && (
            <path key={number} class="world-mark" data-tone={target ? 'b' : 'c'} d={at + shape} />
          )
        );
      })}
    </Picture>
  );
}
