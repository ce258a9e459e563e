// Who gets a marker: the world, the range and the screen together, in a lesson and in the game.
import { Columns, Console, decimal, figure, look, range, Readout, Row } from '../kit/index.ts';
import {
  type Scene,
  Slider,
  Table,
  Toggle,
  Transport,
  useScene,
  useSetting,
} from '../kit/index.ts';
import { flownGame, GAME_PAD, liveEnemies } from './game.ts';
import { MarkerRings } from './opening.tsx';
import { boxPath, Enemy, EnemyHandle, MapEdge, Marker, Plan, Sightline } from './Plan.tsx';
import { type Blip, blipsOf, fromCentre, placed } from './scene.ts';
import { ANGLE, ENEMY, MARKER, RANGE, SCREEN } from './terms.ts';

const VERDICTS = { seen: 'the plane', marked: 'a marker', far: 'nothing' };
const SIZES = ['large', 'medium', 'small'];

function RangeRing({ scene }: { scene: Scene }) {
  const radius = scene.read('RadarRange');
  return (
    <g {...look(RANGE)}>
      <circle class="line" r={radius} />
      <text x={12 - radius} dy="0.35em">
        range
      </text>
    </g>
  );
}

export const World = figure(() => {
  const enemy = useSetting('enemy', { x: 400, y: 240 });
  const scene = useScene({ scene: 'SCENE_RADAR', pokes: placed([enemy.value]), paused: true });
  const [blip] = blipsOf(scene);
  return (
    <>
      <Columns>
        <Plan label="The world round the player, with an enemy to drag" reach={{ x: 720, y: 560 }}>
          <MapEdge />
          <RangeRing scene={scene} />
          {blip.state === 'marked' && <Sightline to={blip.offset} />}
          {blip.state === 'marked' && <Marker at={fromCentre(blip.marker)} size={22} />}
          <EnemyHandle bind={enemy} />
        </Plan>
        <Console scene={scene} label="What the player sees" transport={false}>
          <MarkerRings scene={scene} />
        </Console>
      </Columns>
      <Row>
        <Readout label="Angle" value={blip.angle} width={3} {...ANGLE} />
        <Readout label="Distance" value={blip.distance} unit=" px" width={3} {...RANGE} />
        <Readout label="The ROM draws" value={VERDICTS[blip.state]} width={9} {...MARKER} />
      </Row>
    </>
  );
});

/** From near to far. The fourth is just past the map's lower edge. */
const SQUADRON = [
  { x: 200, y: -90 },
  { x: -260, y: 190 },
  { x: 370, y: 250 },
  { x: -60, y: 480 },
  { x: -480, y: -320 },
];

export const Range = figure(() => {
  const reach = useSetting('range', 480, { min: 200, max: 640, step: 20 });
  const pokes = { ...placed(SQUADRON), RadarRange: reach.value };
  const scene = useScene({ scene: 'SCENE_RADAR', pokes, paused: true });
  const blips = blipsOf(scene);
  const letter = (index: number) => 'ABCDE'[index];
  return (
    <>
      <Columns>
        <Plan label="Five enemies, and the range that picks markers" reach={{ x: 700, y: 650 }}>
          <MapEdge />
          <RangeRing scene={scene} />
          {[1 / 2, 3 / 4].map((share) => (
            <circle key={share} class="guide dashed" r={share * reach.value} {...look(RANGE)} />
          ))}
          {blips.map((blip, index) => (
            <g key={index}>
              <Enemy {...blip} />
              <text {...blip.offset} dx="0.6em" dy="0.5em">
                {letter(index)}
              </text>
              {blip.state === 'marked' && (
                <Marker at={fromCentre(blip.marker)} size={26 - 7 * blip.size} />
              )}
            </g>
          ))}
        </Plan>
        <Table
          label="What the ROM made of each enemy"
          rows={blips}
          columns={[
            { label: 'Enemy', cell: (_, index) => letter(index), text: true, ...ENEMY },
            { label: 'Distance', cell: ({ distance }) => decimal(distance), ...RANGE },
            {
              label: 'Marker',
              cell: ({ state, size }) => (state === 'marked' ? SIZES[size] : 'none'),
              text: true,
              ...MARKER,
            },
          ]}
        />
      </Columns>
      <Slider label="Range" bind={reach} unit=" px" {...RANGE} />
    </>
  );
});

/** The addresses in the game's list of enemies to mark, which ends with 0. */
function radarList(scene: Scene): number[] {
  const words = range(scene.symbol('ENEMY_LIMIT') + 1).map((at) => scene.read('RadarList', at));
  return words.slice(0, words.indexOf(0));
}

export const InGame = figure(() => {
  const autopilot = useSetting('autopilot', true);
  const scene = useScene(flownGame(autopilot.value));
  const marked = radarList(scene);
  const blips = liveEnemies(scene).map(({ address, offset, seen }): Blip => {
    return { offset, state: marked.includes(address) ? 'marked' : seen ? 'seen' : 'far' };
  });
  const count = (state: Blip['state']) => blips.filter((blip) => blip.state === state).length;
  return (
    <>
      <Columns>
        <Plan label="Every enemy of the level, round the player" reach={{ x: 1040, y: 1040 }}>
          <path class="guide dashed" d={boxPath({ x: 1024, y: 1024 })} />
          <MapEdge />
          {blips.map((blip, index) => (
            <Enemy key={index} {...blip} />
          ))}
        </Plan>
        <Console
          scene={scene}
          label="The game, with its radar markers"
          pad={GAME_PAD}
          transport={false}
        />
      </Columns>
      <Transport player={scene} />
      <Row>
        <Toggle label="Autopilot" bind={autopilot} />
        <Readout label="On screen" value={count('seen')} width={2} {...SCREEN} />
        <Readout label="Marked" value={count('marked')} width={2} {...MARKER} />
        <Readout label="Out of range" value={count('far')} width={2} />
      </Row>
    </>
  );
});
