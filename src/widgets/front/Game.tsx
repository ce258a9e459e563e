import { Console, figure, useScene } from '../kit/index.ts';

/** The title's text is printed a few letters at a time. By this frame it is all there. */
const TITLE_PRINTED = 12;

/** The whole game. It flies itself until the reader presses a button. */
export function GameConsole() {
  const scene = useScene({ scene: 'SCENE_GAME', start: TITLE_PRINTED });
  return (
    <Console
      scene={scene}
      label="Radar Ace: a plane over islands, with enemies marked round the edge"
      pad="Left and right turn, up boosts, A fires, B sends a missile, Start changes level."
    />
  );
}

export const Game = figure(GameConsole);
