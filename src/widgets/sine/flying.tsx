// The ship under thrust and gravity.
import { pathOf } from '../drawing/shapes.tsx';
import {
  Choice,
  Console,
  figure,
  Readout,
  Row,
  Stage,
  useScene,
  useSetting,
} from '../kit/index.ts';
import { clamp } from '../kit/index.ts';
import { useTableControls } from './precision.tsx';
import { drift, flight, ORBIT_FRAMES, ORBIT_RADIUS, PLANET, SKY, worstDrift } from './scene.ts';

const PAD = 'Left and right turn the ship, and B fires its engine.';

export const Orbit = figure(() => {
  const scene = useScene({ scene: 'SCENE_ORBIT', start: 100 });
  return <Console scene={scene} pad={PAD} label="A ship in orbit round a planet" />;
});

/** The strip under the screen: its width, and the drift that fills half its height. */
const STRIP = { width: 282, pixels: 25 };

export const Drift = figure(() => {
  const { parameters, sliders } = useTableControls();
  const scene = useScene(flight(ORBIT_FRAMES, { parameters, start: 300 }));
  const { trace, position } = scene;
  const across = (frame: number) => (frame / ORBIT_FRAMES) * STRIP.width;
  const points = trace
    .filter(({ frame }) => frame % 4 === 0)
    .map((at) => ({ x: across(at.frame), y: clamp(-drift(at), -STRIP.pixels, STRIP.pixels) }));
  return (
    <>
      <Console scene={scene} crop={SKY} label="The ship's trail against a true circle">
        <circle class="guide dashed" cx={PLANET.x} cy={PLANET.y} r={ORBIT_RADIUS} />
      </Console>
      <Stage
        label="Drift from the circle in two orbits"
        x={-34}
        y={-28}
        width={320}
        height={56}
        scale={1.7}
      >
        {['+20', '0', '−20'].map((text, line) => (
          <g key={text} transform={`translate(0 ${20 * (line - 1)})`}>
            <path class="guide dashed" opacity={line === 1 ? 1 : 0.4} d={`M0 0H${STRIP.width}`} />
            <text x={-6} y={3} text-anchor="end" data-tone="muted">
              {text}
            </text>
          </g>
        ))}
        <path class="line" data-tone="f" d={pathOf(points)} />
        <path class="guide" d={`M${across(position)} ${-STRIP.pixels}V${STRIP.pixels}`} />
      </Stage>
      {sliders}
      <Readout label="Worst drift" value={worstDrift(trace)} places={1} unit=" px" tone="f" />
    </>
  );
});

const ROUTINES: Record<string, string> = {
  SinCos: 'Turn',
  SinCosNegateOnly: 'Negate only',
  SinCosMirror: 'Mirror',
};

export const Sandbox = figure(() => {
  const { parameters, sliders } = useTableControls();
  const routine = useSetting('routine', 'SinCos', { choices: Object.keys(ROUTINES) });
  const pokes = { 'OrbitRoutine.l': routine.value };
  const scene = useScene({ scene: 'SCENE_ORBIT', parameters, pokes, start: 75 });
  return (
    <>
      <Console scene={scene} pad={`${PAD} A changes mode.`} label="A ship to fly on any table" />
      {sliders}
      <Row>
        <Choice label="Routine" bind={routine} format={(name) => ROUTINES[name]} />
        <Readout label="1.0 is stored as" value={scene.symbol('SINE_ONE')} />
      </Row>
    </>
  );
});
