// The ROM's aiming scene, with both planes to drag.
import type { ComponentChildren } from 'preact';
import type { TrickParameters } from '../../cartridge/parameters.ts';
import { binding, Console, Handle, type Point, useScene, useSetting } from '../kit/index.ts';
import { usePoint } from './Field.tsx';
import { ENEMY, PLAYER } from './terms.ts';

/** The screen, less the scene's two panels of text. */
const SKY = { x: 0, y: 24, width: 320, height: 168 };

interface AimOptions {
  method: 'AIM_MAP' | 'AIM_SEARCH';
  parameters?: Partial<TrickParameters>;
  player?: Point;
  /** Where the enemy waits. Without this, it flies about until the reader takes hold of it. */
  enemy?: Point;
}

export function useAim({ method, parameters, ...start }: AimOptions) {
  const player = usePoint('player', start.player ?? { x: 112, y: 152 }, SKY);
  const placed = usePoint('enemy', start.enemy ?? { x: 240, y: 72 }, SKY);
  const flying = useSetting('flying', !start.enemy);
  const scene = useScene({
    scene: 'SCENE_AIM',
    parameters,
    paused: !!start.enemy,
    pokes: {
      AimMethod: method,
      AutoPlay: flying.value,
      AimPlayerX: player.value.x,
      AimPlayerY: player.value.y,
      ...(!flying.value && { AimEnemyX: placed.value.x, AimEnemyY: placed.value.y }),
    },
  });
  const seen = { x: scene.read('AimEnemyX.sw'), y: scene.read('AimEnemyY.sw') };
  const enemy = binding(flying.value ? seen : placed.value, (point) => {
    flying.value = false;
    placed.value = point;
  });
  return { scene, player, enemy, answer: scene.read('AimAnswer.sw'), still: !!start.enemy };
}

interface Props {
  aim: ReturnType<typeof useAim>;
  children?: ComponentChildren;
}

export function AimConsole({ aim: { scene, player, enemy, still }, children }: Props) {
  return (
    <Console scene={scene} label="A plane aiming at an enemy" crop={SKY} transport={!still}>
      {children}
      <Handle label="Player" bind={player} ring {...PLAYER} />
      <Handle label="Enemy" bind={enemy} ring {...ENEMY} />
    </Console>
  );
}
