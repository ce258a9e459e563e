import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Boundary } from '../kit/figure/Boundary.tsx';
import { FigureContext, FigureState } from '../kit/figure/context.ts';
import { bringToLife } from '../kit/figure/figure.tsx';
import type { Edition } from '../kit/rom/edition.ts';
import { GameConsole } from '../front/Game.tsx';

/** The game, on the page's ROM. It is a figure in all but its number and caption. */
export function TryInGame({ opening }: { opening: Edition }) {
  const [state] = useState(() => new FigureState('game', { scenes: [], measured: {} }, opening));
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? bringToLife(state, element.current) : undefined), []);
  return (
    <div class="figure editor-game" ref={element}>
      <FigureContext.Provider value={state}>
        <Boundary figure={state}>
          <GameConsole />
        </Boundary>
      </FigureContext.Provider>
    </div>
  );
}
