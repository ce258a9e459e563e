// Three ways to load a level, all in the ROM's loading scene.
import { useRef } from 'preact/hooks';
import { Button, Choice, Console, figure, Legend, Note, range, Readout } from '../kit/index.ts';
import { Row, type Scene, Stage, Toggle, useScene, useSetting } from '../kit/index.ts';
import { type Block, blockAt, readMap } from './blocks.ts';
import { pressStart } from './game.ts';
import { PLAYFIELD } from './room.tsx';
import { LEVELS, OWNERS } from './terms.ts';
import { BAR_WIDTH, Span, VramBar } from './Vram.tsx';

const TILE_BYTES = 32;
const LANE_HEIGHT = 20;
const LANES_LEFT = 66;
/** How many tiles the lanes span. */
const LANE_TILES = 290;

/** The tiles of a block that are not in VRAM as they are in the ROM. */
function damagedTiles({ machine }: Scene, { first, tiles, source }: Block): number[] {
  const differs = (tile: number) =>
    machine.vdp.vram
      .subarray((first + tile) * TILE_BYTES, (first + tile + 1) * TILE_BYTES)
      .some((byte, offset) => byte !== machine.rom[source + tile * TILE_BYTES + offset]);
  return range(tiles).filter(differs);
}

/** A lane for each of a level's three parts, in the order loaded, to show where they collide. */
function Lanes({ scene }: { scene: Scene }) {
  const parts = ['LoadedGround', 'LoadedSky', 'LoadedEnemy'].map((part) => blockAt(scene, part));
  const damage = parts.map((part) => damagedTiles(scene, part));
  const start = Math.min(...parts.map(({ first }) => first));
  const x = (tile: number) => LANES_LEFT + ((tile - start) * (BAR_WIDTH - LANES_LEFT)) / LANE_TILES;
  const count = damage.flat().length;
  return (
    <>
      <Stage
        label="Where each part was loaded"
        width={BAR_WIDTH}
        height={3 * LANE_HEIGHT}
        scale={2}
      >
        {parts.map((part, lane) => {
          const [y, height] = [lane * LANE_HEIGHT, LANE_HEIGHT - 4];
          const strokes = damage[lane].map(
            (tile) => `M${x(part.first + tile + 0.5)} ${y}v${height}`,
          );
          return (
            <g key={lane}>
              <text y={y + 11} font-size={9} data-tone={OWNERS[part.owner].tone}>
                {OWNERS[part.owner].label}
              </text>
              <path class="guide" data-tone="bad" d={strokes.join('')} />
              <Span block={part} x={x} y={y} height={height} />
              <text x={x(part.first) - 3} y={y + 11} text-anchor="end" font-size={8}>
                {part.first}
              </text>
            </g>
          );
        })}
      </Stage>
      <Readout
        label="Overwritten"
        value={count}
        unit=" tiles"
        width={3}
        tone={count ? 'bad' : 'good'}
      />
    </>
  );
}

export const LoadLevels = figure(({ mode }: { mode: 'LOAD_FIXED' | 'LOAD_ALLOCATE' }) => {
  const level = useSetting('level', 'Islands', { choices: LEVELS });
  const scene = useScene({
    scene: 'SCENE_LOADING',
    setup: { AutoPlay: 0, LoadMode: mode, LoadLevel: LEVELS.indexOf(level.value) },
    start: 8,
  });
  return (
    <>
      <Console scene={scene} label="A plane and three enemies over a level" crop={PLAYFIELD} />
      <Choice label="Level" bind={level} />
      <Lanes scene={scene} />
    </>
  );
});

export const Leak = figure(() => {
  const frees = useSetting('frees', false);
  const scene = useScene({
    scene: 'SCENE_LOADING',
    setup: { AutoPlay: 0, LoadMode: frees.value ? 'LOAD_ALLOCATE' : 'LOAD_LEAK' },
    start: 8,
  });
  const limit = scene.symbol('VRAM_TILE_LIMIT');
  // The ROM's error screen empties VRAM for its own font, so keep the last map from before it.
  const map = useRef(readMap(scene));
  if (!scene.fault) map.current = readMap(scene);
  return (
    <>
      <Console scene={scene} label="A level that has just been loaded" crop={PLAYFIELD} />
      <VramBar {...map.current} limit={limit} />
      <Legend items={OWNERS} />
      <Row>
        <Button onClick={() => pressStart(scene)} disabled={!!scene.fault}>
          Press Start
        </Button>
        <Toggle label="Free the last level first" bind={frees} />
        <Readout label="Free" value={limit - map.current.top} unit=" tiles" width={4} />
      </Row>
      <Note>
        {scene.fault &&
          'There was no room for all of the next level, and the allocator has stopped the program.'}
      </Note>
    </>
  );
});
