// The chapter's first figure. It has a file to itself, so that the page loads little before it runs.
import {
  Button,
  Console,
  figure,
  Legend,
  Readout,
  Row,
  type Scene,
  useScene,
} from '../kit/index.ts';
import { readMap } from './blocks.ts';
import { pressStart, SELF_PLAY } from './game.ts';
import { LEVELS, OWNERS } from './terms.ts';
import { VramBar } from './Vram.tsx';

export const SELF_PLAYING = { scene: 'SCENE_GAME', setup: SELF_PLAY, start: 6 };

export function StartButton({ scene }: { scene: Scene }) {
  const free = scene.symbol('VRAM_TILE_LIMIT') - scene.read('VramTop');
  return (
    <Row>
      <Button onClick={() => pressStart(scene)}>Press Start</Button>
      <Readout label="Level" value={LEVELS[scene.read('Level')]} width={8} />
      <Readout label="Free" value={free} unit=" tiles" width={4} />
    </Row>
  );
}

export const LiveMap = figure(() => {
  const scene = useScene(SELF_PLAYING);
  return (
    <>
      <Console scene={scene} label="The plane game, flying itself" />
      <VramBar blocks={readMap(scene).blocks} limit={scene.symbol('VRAM_TILE_LIMIT')} />
      <Legend items={OWNERS} />
      <StartButton scene={scene} />
    </>
  );
});
