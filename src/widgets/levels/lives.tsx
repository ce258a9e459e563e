// What a death forgets, and what it keeps.
import {
  Bits,
  Button,
  Columns,
  Console,
  decimal,
  figure,
  Note,
  Readout,
  Row,
} from '../kit/index.ts';
import { type Sample, type Scene, Table, Transport, useScene, useSetting } from '../kit/index.ts';
import { canLoseLife, LOADING_FRAMES, SELF_PLAY, shootPlayerDown } from './game.ts';
import { readEnemies, World } from './World.tsx';

/** By this frame the autopilot has destroyed a few enemies. */
const UNDER_WAY = 200;
const VARIABLES = ['Lives', 'Score', 'Kills', 'PlayerX', 'PlayerY', 'LevelTick', 'TargetsLeft'];
const watch = Object.fromEntries([...VARIABLES, 'GameMode'].map((name) => [name, name]));

function ShootDown({ scene }: { scene: Scene }) {
  return (
    <Button onClick={() => shootPlayerDown(scene)} disabled={!canLoseLife(scene)}>
      Shoot the player down
    </Button>
  );
}

/**
 * The frames on either side of the latest death: the last of play, and the first of the next life.
 * Until there has been a death, there is only the present.
 */
function aroundDeath(scene: Scene): (Sample | undefined)[] {
  const trace = scene.trace.filter(({ frame }) => frame <= scene.position);
  const dying = scene.symbol('MODE_DYING');
  const end = trace.findLastIndex(({ GameMode }) => GameMode === dying);
  if (end < 0) return trace.slice(-1);
  return [
    trace.slice(0, end).findLast(({ GameMode }) => GameMode !== dying),
    trace.slice(end + 1).find(({ LevelTick }) => LevelTick > 0 && LevelTick < LOADING_FRAMES),
  ];
}

export const Death = figure(() => {
  const scene = useScene({ scene: 'SCENE_GAME', setup: SELF_PLAY, start: UNDER_WAY, watch });
  const [before, after] = aroundDeath(scene);
  const wiped = (name: string) => scene.symbol(name) >= scene.symbol('LevelState');
  const value = (when: string, name: string, sample?: Record<string, number>) => (
    <span class="level-value" data-readout={`${name} ${when}`}>
      {sample ? decimal(sample[name]) : '·'}
    </span>
  );
  return (
    <>
      <Columns>
        <Console scene={scene} label="The plane game, flying itself" scale={1} transport={false} />
        <Table
          label="Variables before and after a death"
          rows={VARIABLES}
          columns={[
            { label: 'Variable', text: true, cell: (name) => name },
            { label: 'Is', text: true, cell: (name) => (wiped(name) ? 'wiped' : 'kept') },
            { label: 'Before', cell: (name) => value('before', name, before) },
            { label: 'After', cell: (name) => value('after', name, after) },
          ]}
        />
      </Columns>
      <Transport player={scene} />
      <Row>
        <ShootDown scene={scene} />
      </Row>
    </>
  );
});

const destroyedCount = (scene: Scene) =>
  readEnemies(scene).filter(({ destroyed }) => destroyed).length;

export const StayDead = figure(() => {
  const scene = useScene({ scene: 'SCENE_GAME', setup: SELF_PLAY, start: UNDER_WAY });
  return (
    <>
      <Columns>
        <Console scene={scene} label="The plane game, flying itself" scale={1} transport={false} />
        <World scene={scene} />
      </Columns>
      <Transport player={scene} />
      <Row>
        <ShootDown scene={scene} />
        <Readout label="Lives" value={scene.read('Lives')} width={1} />
        <Readout label="Destroyed" value={destroyedCount(scene)} width={2} tone="bad" />
      </Row>
    </>
  );
});

/** From here, two turrets and a fighter are in view as the level starts. */
const VIEWPOINT = [650, 205];

export const DestroyedBits = figure(() => {
  const low = useSetting('low', 0, { min: 0, max: 255 });
  const high = useSetting('high', 0, { min: 0, max: 255 });
  const scene = useScene({
    scene: 'SCENE_GAME',
    setup: { ...SELF_PLAY, Autopilot: 0, 'Destroyed.b': [low.value, high.value], LevelRequest: 1 },
    tables: { 'IslandsLevel+LEVEL_PLAYER_X': VIEWPOINT },
    start: LOADING_FRAMES,
    paused: true,
  });
  const targets = scene.read('TargetsLeft');
  const inView = readEnemies(scene).filter(({ read }) => read('ENEMY_SEEN'));
  return (
    <>
      <Console scene={scene} label="The start of the first level" transport={false}>
        {inView.map(({ number, read }) => (
          <text
            key={number}
            x={160 + 15 + read('ENEMY_DX.sw')}
            y={112 + read('ENEMY_DY.sw')}
            font-size={12}
            font-weight="bold"
          >
            {number}
          </text>
        ))}
      </Console>
      <Columns>
        <Bits label="Enemies 15 to 8" bind={high} width={8} tone="bad" />
        <Bits label="Enemies 7 to 0" bind={low} width={8} tone="bad" />
      </Columns>
      <Readout label="Targets left" value={targets} width={2} />
      <Note>{targets === 0 && 'With no targets, the level is won before it has faded in.'}</Note>
    </>
  );
});
