// The VDP's shadow/highlight mode.
import { LADDER } from '../../emu/vdp/dac.ts';
import { Choice, Console, cssColour, figure, Handle, Picture, pixel } from '../kit/index.ts';
import { type Point, Readout, Row, type Scene, Slider, Stage, Toggle } from '../kit/index.ts';
import { useSetting } from '../kit/index.ts';
import { CHANNEL_FILLS, CHANNELS, Panel, Panels, SunHandle } from './parts.tsx';
import { STATION_ALONE, stepsAt, useHighlightScene, useLight, viewOf } from './scene.ts';
import { SHADOW } from './terms.ts';

const FIELD = { x: 0, y: 48, width: 320, height: 128 };
const DISCS = ['Shadow (15)', 'Highlight (14)', 'None'];
const RUNG = 19;

/** The fifteen levels that the VDP can put out, and where one pixel's channels stand on them. */
function Ladder({ steps }: { steps: number[] }) {
  return (
    <Stage
      label="The VDP's fifteen levels of brightness"
      x={-35}
      width={320}
      height={66}
      scale={1.4}
    >
      {LADDER.map((level, step) => (
        <g key={step} transform={`translate(${step * RUNG} 0)`}>
          <rect
            class="shade-cell"
            y={42}
            width={RUNG}
            height={11}
            fill={cssColour(pixel(level, level, level))}
          />
          <text x={RUNG / 2} y={65} text-anchor="middle">
            {step}
          </text>
        </g>
      ))}
      {CHANNELS.map((name, channel) => (
        <g key={name} transform={`translate(0 ${channel * 13})`}>
          <text x={-35} y={10}>
            {name}
          </text>
          <rect
            y={2}
            width={(steps[channel] + 0.5) * RUNG}
            height={10}
            fill={CHANNEL_FILLS[channel]}
          />
        </g>
      ))}
    </Stage>
  );
}

const useSpot = (initial: Point) => useSetting('disc', initial, { min: 0, max: 319 });
const spotPokes = ({ x, y }: Point) => ({ LightSpotX: x, LightSpotY: y });
const stepsUnder = (scene: Scene, { x, y }: Point) =>
  stepsAt(scene.machine.screen, { x, y: Math.min(y, FIELD.y + FIELD.height) });

export const Operators = figure(() => {
  const spot = useSpot({ x: 112, y: 120 });
  const kind = useSetting('kind', 0, { choices: [0, 1, 2] });
  const mode = useSetting('mode', true);
  const pokes = { ...spotPokes(spot.value), LightSpotKind: kind.value, LightMode: mode.value };
  const scene = useHighlightScene({
    backdrop: 'Islands',
    turn: 0,
    pokes: { ...pokes, LightPlaneX: 48, LightPlaneY: 88 },
  });
  const steps = stepsUnder(scene, spot.value);
  return (
    <>
      <Console
        scene={scene}
        label="An aircraft, its shadow and a disc over the sea"
        crop={FIELD}
        transport={false}
      >
        <Handle label="Disc" bind={spot} step={4} ring {...SHADOW} />
      </Console>
      <Ladder steps={steps} />
      <Row>
        <Choice label="Disc colour" bind={kind} format={(index) => DISCS[index]} {...SHADOW} />
        <Toggle label="Shadow/highlight mode" bind={mode} />
        <Readout label="Steps under the disc" value={steps.join(' ')} width={8} />
      </Row>
    </>
  );
});

export const Dusk = figure(() => {
  const columns = useSetting('columns', 6, { min: 0, max: 40 });
  const spot = { x: 112, y: 120 };
  const pokes = { ...spotPokes(spot), LightSpotKind: 0, LightPlaneX: 168, LightPlaneY: 84 };
  const scene = useHighlightScene({
    backdrop: 'Desert',
    turn: 0,
    // Redrawing the plane takes much of a frame, and a poke would stop on that half-drawn picture.
    setup: { LightDusk: columns.value },
    pokes,
  });
  return (
    <>
      <Console scene={scene} label="Dusk crossing a desert" crop={FIELD} transport={false} />
      <Slider label="Low-priority columns" bind={columns} {...SHADOW} />
      <Row>
        <Readout label="Steps under the disc" value={stepsUnder(scene, spot).join(' ')} width={8} />
      </Row>
    </>
  );
});

const VIEW = 52;

export const Holes = figure(() => {
  const light = useLight();
  const useStation = (LightAsSprite: boolean) =>
    useHighlightScene({
      backdrop: 'Islands',
      light: light.value,
      turn: 0,
      pokes: { ...STATION_ALONE, LightAsSprite },
    });
  const scenes = {
    'Station in a plane': useStation(false),
    'Station as a sprite': useStation(true),
  };
  return (
    <Panels>
      {Object.entries(scenes).map(([title, scene], index) => (
        <Panel key={title} title={title}>
          <Picture label={title} bitmap={viewOf(scene, 'LIGHT_STATION_X', VIEW)} scale={5}>
            {index === 0 && (
              <SunHandle bind={light} centre={{ x: VIEW / 2, y: VIEW / 2 }} radius={21} />
            )}
          </Picture>
        </Panel>
      ))}
    </Panels>
  );
});
