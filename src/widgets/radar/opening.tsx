// The finished radar. It is the page's first console, so this file imports little.
import { Console, figure, look, type Scene, useScene } from '../kit/index.ts';
import { blipsOf } from './scene.ts';
import { MARKER } from './terms.ts';

/** A marker is only 8 pixels wide, so a ring helps the reader find it. */
export function MarkerRings({ scene }: { scene: Scene }) {
  const marked = blipsOf(scene).filter(({ state }) => state === 'marked');
  return (
    <g {...look(MARKER)}>
      {marked.map(({ marker }, index) => (
        <circle key={index} class="line" cx={marker.x} cy={marker.y} r={7.5} />
      ))}
    </g>
  );
}

export const Opening = figure(() => {
  const scene = useScene({ scene: 'SCENE_RADAR', start: 30 });
  return (
    <Console
      scene={scene}
      label="A plane over the sea, with markers round the edge of the screen"
      pad="The arrows fly the plane."
    >
      <MarkerRings scene={scene} />
    </Console>
  );
});
