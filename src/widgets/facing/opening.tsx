// The finished trick. It is the page's first console, so this file imports little.
import { Console, figure, useScene } from '../kit/index.ts';

export const Opening = figure(() => (
  <Console
    scene={useScene({ scene: 'SCENE_FACING', start: 50 })}
    label="A turret and a fighter that turn to follow the player's plane"
    pad="The arrows fly the plane, and A changes how fast the enemies turn."
  />
));
