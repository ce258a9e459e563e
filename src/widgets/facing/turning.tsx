// Turning takes time: a limited rate, the short way round, a chase, and the game.
import { pathOf } from '../drawing/shapes.tsx';
import { Console, figure, Handle, look, onCircle, Readout, Row, Slider } from '../kit/index.ts';
import { type Scene, Toggle, useScene, useSetting } from '../kit/index.ts';
import { flownGame, GAME_PAD, liveEnemies } from '../radar/game.ts';
import { Needle } from './Needle.tsx';
import { duel, EMPLACEMENT, FIELD, TURRET, turretOf } from './scene.ts';
import { ANGLE, WANTED } from './terms.ts';
import './facing.css';

/** Where the turret points and where it wants to, and the turning that it has done in `angles`. */
function Aim({ scene, angles = [] }: { scene: Scene; angles?: number[] }) {
  const { angle, wanted } = turretOf(scene);
  return (
    <g class="over-terrain" transform={`translate(${TURRET.x} ${TURRET.y})`}>
      {angles.length > 1 && (
        <path class="line" d={pathOf(angles.map((at) => onCircle(at, 26, 256)))} {...look(ANGLE)} />
      )}
      <Needle angle={wanted} reach={58} dashed {...WANTED} />
      <Needle angle={angle} reach={44} {...ANGLE} />
    </g>
  );
}

function AimReadouts({ scene }: { scene: Scene }) {
  const { angle, wanted } = turretOf(scene);
  return (
    <>
      <Readout label="Wanted" value={wanted} width={3} {...WANTED} />
      <Readout label="Angle" value={angle} width={3} {...ANGLE} />
    </>
  );
}

export const Rate = figure(() => {
  const player = useSetting('player', { x: 84, y: 70 });
  const rate = useSetting('rate', 1, { choices: [1, 2, 4, 8, 16, 128] });
  const scene = useScene({ scene: 'SCENE_FACING', pokes: duel(player.value, rate.value) });
  return (
    <>
      <Console scene={scene} label="A turret that swings toward the player" crop={FIELD}>
        <Aim scene={scene} />
        <g class="over-terrain">
          <Handle label="Player" bind={player} step={4} ring tone="muted" />
        </g>
      </Console>
      <Slider label="Steps a frame" bind={rate} {...ANGLE} />
      <Row>
        <AimReadouts scene={scene} />
      </Row>
    </>
  );
});

const SWING_FRAMES = 130;

export const ShortWay = figure(() => {
  const signed = useSetting('signed', false);
  const scene = useScene({
    scene: 'SCENE_FACING',
    setup: { 'FaceTurret+MOVER_ANGLE': 16 },
    pokes: { ...duel({ x: 220, y: 87 }, 2), FaceLongWay: !signed.value },
    watch: { angle: 'FaceTurret+MOVER_ANGLE' },
    length: SWING_FRAMES,
    start: 84,
  });
  const angles = scene.trace.map(({ angle }) => angle);
  const arrival = angles.indexOf(turretOf(scene).wanted);
  const turned = angles.slice(0, Math.min(scene.position, arrival) + 1);
  return (
    <>
      <Console scene={scene} label="A turret turning past angle 0" crop={EMPLACEMENT} scale={3}>
        <Aim scene={scene} angles={turned} />
      </Console>
      <Toggle label="Read the difference as a signed byte" bind={signed} />
      <Row>
        <AimReadouts scene={scene} />
        <Readout label="Frames to aim" value={arrival} width={3} />
      </Row>
    </>
  );
});

const CHASE_FRAMES = 200;

export const Chase = figure(() => {
  const rate = useSetting('rate', 1, { choices: [1, 2, 4, 8, 128] });
  const scene = useScene({
    scene: 'SCENE_FACING',
    // The fighter starts with its back to a player who is not far off.
    setup: {
      'FaceFighter+MOVER_X': 110,
      'FaceFighter+MOVER_Y': 60,
      'FaceFighter+MOVER_ANGLE': 136,
    },
    pokes: { FaceTurnRate: rate.value },
    watch: { x: 'FaceFighter+MOVER_X.sl', y: 'FaceFighter+MOVER_Y.sl' },
    length: CHASE_FRAMES,
    start: 130,
  });
  // Positions are longs with 16 fraction bits.
  const path = scene.trace.map(({ x, y }) => ({ x: x / 0x10000, y: y / 0x10000 }));
  const overshoot = path[0].x - Math.min(...path.map(({ x }) => x));
  return (
    <>
      <Console scene={scene} label="A fighter chasing the player, and its path" crop={FIELD}>
        <g class="over-terrain">
          <path class="line" d={pathOf(path.filter((_, at) => at % 4 === 0))} {...look(ANGLE)} />
        </g>
      </Console>
      <Slider label="Steps a frame" bind={rate} {...ANGLE} />
      <Readout label="Flies the wrong way for" value={overshoot} unit=" px" width={3} />
    </>
  );
});

/** The enemies on the screen that turn toward the player, and the angle that each one turns. */
function huntersOf(scene: Scene) {
  return liveEnemies(scene).flatMap(({ seen, offset, field }) => {
    const is = (kind: string) => field('ENEMY_KIND.l') === scene.symbol(kind);
    const isTurret = is('TurretKind');
    if (!seen || !(isTurret || is('FighterKind') || is('JetKind'))) return [];
    return {
      x: scene.read('ViewX') + offset.x,
      y: scene.read('ViewY') + offset.y,
      angle: field(isTurret ? 'ENEMY_AIM' : 'BODY_HEADING'),
      wanted: field('ENEMY_BEARING') + 128,
    };
  });
}

export const InGame = figure(() => {
  const autopilot = useSetting('autopilot', true);
  const scene = useScene({ ...flownGame(autopilot.value), speed: 1 / 2 });
  const hunters = huntersOf(scene);
  return (
    <>
      <Console scene={scene} label="The game, with each hunter's angle" pad={GAME_PAD}>
        {hunters.map(({ x, y, angle, wanted }, index) => (
          <g key={index} class="over-terrain" transform={`translate(${x} ${y})`}>
            <path class="line dashed" d={ray(wanted)} {...look(WANTED)} />
            <path class="line" d={ray(angle)} {...look(ANGLE)} />
          </g>
        ))}
      </Console>
      <Row>
        <Toggle label="Autopilot" bind={autopilot} />
        <Readout label="Hunters in sight" value={hunters.length} width={2} />
      </Row>
    </>
  );
});

/** A short line that starts clear of a sprite. */
const ray = (angle: number) => pathOf([onCircle(angle, 12, 256), onCircle(angle, 36, 256)]);
