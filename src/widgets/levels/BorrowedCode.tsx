import {
  Choice,
  Console,
  figure,
  range,
  Readout,
  Row,
  useScene,
  useSetting,
} from '../kit/index.ts';
import { SELF_PLAY } from './game.ts';

/** The desert's code joins its cycle just before a storm, so that nobody has to wait for one. */
const FIRST_TICK: Record<string, string> = {
  Islands: '0',
  Desert: 'DESERT_GUST_PERIOD-DESERT_GUST_TICKS-4',
};

export const BorrowedCode = figure(() => {
  const code = useSetting('code', 'Islands', { choices: ['Islands', 'Desert'] });
  const scene = useScene({
    scene: 'SCENE_GAME',
    setup: { ...SELF_PLAY, Autopilot: 0, PlayerHeading: 0, LevelTick: FIRST_TICK[code.value] },
    tables: { 'IslandsLevel+LEVEL_CODE.l': `${code.value}Code` },
    start: 30,
  });
  const rockets = range(scene.symbol('ROCKET_LIMIT')).filter((slot) =>
    scene.read(`Enemies+SPAWN_LIMIT*ENEMY_SIZE+${slot}*ENEMY_SIZE+ENEMY_STATE`),
  );
  return (
    <>
      <Console
        scene={scene}
        label="The islands, running the chosen level's code"
        pad="Left and right turn, A fires."
      />
      <Row>
        <Choice label="Code" bind={code} />
        <Readout
          label="Wind"
          value={scene.read('WindX.sl') / -0x10000}
          places={2}
          unit=" px a frame"
          width={4}
        />
        <Readout label="Rockets" value={rockets.length} width={1} />
      </Row>
    </>
  );
});
