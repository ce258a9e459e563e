// The five methods at work on the console.
import { binding, Choice, Console, figure, Readout, Row, Slider } from '../kit/index.ts';
import { useScene, useSetting } from '../kit/index.ts';
import { LOGS, methodNamed, METHODS, SEARCH, useMethod } from './methods.ts';

const CROWD_SIZE = 200;
const LABEL = 'Two hundred arrows that point at a plane';
const PLAYFIELD = { x: 0, y: 20, width: 320, height: 168 };

export const Crowd = figure(() => {
  const { bind, method } = useMethod(LOGS);
  const scene = useScene({
    scene: 'SCENE_CROWD',
    pokes: { CrowdMethod: method.constant },
    start: 30,
  });
  // The pad can change the method too, so the control shows what the console is really using.
  const running = METHODS.find(
    ({ constant }) => scene.symbol(constant) === scene.read('CrowdMethod'),
  );
  const choose = (name: string) => {
    bind.value = name;
    scene.poke({ CrowdMethod: methodNamed(name).constant });
  };
  return (
    <>
      <Console
        scene={scene}
        label={LABEL}
        pad="The direction keys fly the plane, and A changes the method."
      />
      <Row>
        <Choice
          label="Method"
          bind={binding((running ?? method).name, choose, { choices: bind.choices })}
        />
        <Readout label="Frames a step" value={scene.read('CrowdFrames')} width={2} />
      </Row>
    </>
  );
});

export const TakingTurns = figure(() => {
  const share = useSetting('share', CROWD_SIZE, { choices: [2, 5, 10, 20, 25, 40, 50, 100, 200] });
  const scene = useScene({
    scene: 'SCENE_CROWD',
    pokes: { CrowdMethod: SEARCH.constant, CrowdShare: share.value },
    start: 30,
  });
  const frames = scene.read('CrowdFrames');
  return (
    <>
      <Console scene={scene} label={LABEL} crop={PLAYFIELD} />
      <Slider label="Aims a step" bind={share} {...SEARCH.look} />
      <Row>
        <Readout
          label="Frames a step"
          value={frames}
          width={2}
          tone={frames > 1 ? 'bad' : 'good'}
        />
        <Readout
          label="An arrow is aimed every"
          value={(frames * CROWD_SIZE) / share.value}
          unit=" frames"
          width={3}
        />
      </Row>
    </>
  );
});
