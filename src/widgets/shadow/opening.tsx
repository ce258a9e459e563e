import { AngleHandle, Console, figure, Picture, Transport } from '../kit/index.ts';
import { Panel, Panels, Sun, SunHandle } from './parts.tsx';
import { boxAround, TOP_LEFT, TURNS, useLight, useShadowScene } from './scene.ts';
import { useTurn, viewOf } from './scene.ts';
import { OBJECT, RESULT } from './terms.ts';

const VIEW = 52;

export const TurningStation = figure(() => {
  const light = useLight();
  const scene = useShadowScene({ light: light.value });
  const [unlit, lit] = ['SHADOW_OBJECT_X', 'SHADOW_RESULT_X'].map((x) => boxAround(scene, x, VIEW));
  const centre = { x: lit.x + VIEW / 2, y: lit.y + VIEW / 2 };
  const view = { scene, scale: 6, transport: false };
  return (
    <>
      <Panels>
        <Panel title="On the screen" {...RESULT}>
          <Console {...view} label="A space station turning under a fixed sun" crop={lit}>
            <SunHandle bind={light} centre={centre} radius={21} />
          </Console>
        </Panel>
        <Panel title="In the cartridge" {...OBJECT}>
          <Console {...view} label="The same station, unlit" crop={unlit} />
        </Panel>
      </Panels>
      <Transport player={scene} />
    </>
  );
});

const CENTRE = { x: VIEW / 2, y: VIEW / 2 };

export const PaintedLight = figure(() => {
  const turn = useTurn(6);
  const views = [
    {
      title: 'Shading painted on',
      scene: useShadowScene({ turn: turn.value, pokes: { ShadowBaked: 1 } }),
    },
    { title: 'Shading kept apart', scene: useShadowScene({ turn: turn.value }) },
  ];
  return (
    <Panels>
      {views.map(({ title, scene }) => (
        <Panel key={title} title={title}>
          <Picture label={title} bitmap={viewOf(scene, 'SHADOW_RESULT_X', VIEW)} scale={5}>
            <Sun light={TOP_LEFT} centre={CENTRE} radius={28} />
            <circle class="guide dashed" data-tone="f" cx={CENTRE.x} cy={CENTRE.y} r={20} />
            <AngleHandle
              label={`Turn: ${title}`}
              bind={turn}
              turn={TURNS}
              centre={CENTRE}
              radius={20}
              tone="f"
            />
          </Picture>
        </Panel>
      ))}
    </Panels>
  );
});
