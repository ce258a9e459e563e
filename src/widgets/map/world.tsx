// A player and an enemy in a wide world, with the map's reach drawn round the player.
import type { ComponentChildren } from 'preact';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import { boxPath, Line, ORIGIN, Tag, xy } from '../angles/drawing.tsx';
import { Actor, Field, usePoint } from '../angles/Field.tsx';
import { ENEMY, PLAIN, PLAYER } from '../angles/terms.ts';
import { decimal, type Point, useScene, useTrace } from '../kit/index.ts';
import { CORNERS, SCREEN, STORED, useMapBackdrop } from './map.ts';

const WORLD = { x: 0, y: 0, width: 1500, height: 1040 };

/** The ROM's aiming scene does the subtraction, out of sight, and its result is traced. */
export function useWorld(enemyStart: Point) {
  const player = usePoint('player', { x: 750, y: 520 }, WORLD);
  const enemy = usePoint('enemy', enemyStart, WORLD);
  const scene = useScene({
    scene: 'SCENE_AIM',
    paused: true,
    pokes: {
      AutoPlay: 0,
      AimPlayerX: player.value.x,
      AimPlayerY: player.value.y,
      AimEnemyX: enemy.value.x,
      AimEnemyY: enemy.value.y,
    },
  });
  const offset = { x: scene.read('AimDx.sw'), y: scene.read('AimDy.sw') };
  const run = useTrace('MapAngle', { d0: offset.x, d1: offset.y }, CORNERS);
  return { player, enemy, offset, run };
}

const REACH = { x: -RANGE_X, y: -RANGE_Y, width: 2 * RANGE_X, height: 2 * RANGE_Y };
const ON_SCREEN = { x: -SCREEN.width / 2, y: -SCREEN.height / 2, ...SCREEN };

/** The four quadrants, numbered in reading order as the original post numbers them. */
export function Quadrants() {
  return (
    <>
      <path
        class="guide"
        d={`${boxPath(REACH)}M${-RANGE_X} 0H${RANGE_X}M0 ${-RANGE_Y}V${RANGE_Y}`}
      />
      {[1, 2, 3, 4].map((number) => {
        const [across, down] = [number % 2 ? -1 : 1, number > 2 ? 1 : -1];
        const corner = { x: across * RANGE_X, y: down * RANGE_Y };
        return (
          <Tag key={number} at={corner} right={-12 * across} above={12 * down}>
            {number}
          </Tag>
        );
      })}
    </>
  );
}

export function ScreenOutline() {
  return (
    <>
      <path class="guide dashed" d={boxPath(ON_SCREEN)} />
      <Tag at={ON_SCREEN} above={9} anchor="start" {...PLAIN}>
        screen
      </Tag>
    </>
  );
}

/** An offset as its two parts, across and then down. */
export function Legs({ to }: { to: Point }) {
  return (
    <>
      <Line through={[ORIGIN, { x: to.x, y: 0 }, to]} {...ENEMY} />
      <Tag at={{ x: to.x, y: 0 }} above={to.y > 0 ? 11 : -11} {...ENEMY}>
        dx {decimal(to.x)}
      </Tag>
      <Tag
        at={{ x: to.x, y: to.y / 2 }}
        right={to.x < 0 ? -7 : 7}
        anchor={to.x < 0 ? 'end' : 'start'}
        {...ENEMY}
      >
        dy {decimal(to.y)}
      </Tag>
    </>
  );
}

interface Props {
  world: ReturnType<typeof useWorld>;
  widest?: number;
  /** Drawn with the player at the origin. */
  children: ComponentChildren;
}

export function World({ world: { player, enemy, offset, run }, widest, children }: Props) {
  const backdrop = useMapBackdrop(run.cartridge, { ...STORED, ...player.value });
  return (
    <Field label="The player and an enemy" box={WORLD} widest={widest} backdrop={backdrop}>
      <g transform={`translate(${xy(player.value)})`}>
        <Quadrants />
        {children}
      </g>
      <Actor label="Player" bind={player} step={4} below={offset.y <= 0} {...PLAYER} />
      <Actor label="Enemy" bind={enemy} step={4} below={offset.y > 0} {...ENEMY} />
    </Field>
  );
}
