import { useMemo } from 'preact/hooks';
import { Easel, type Layer, LAYERS } from '../../emu/inspect/easel.ts';
import { Fault } from '../kit/figure/Boundary.tsx';
import { binding, figure, look, type Look, Picture, Row, Slider, Toggle } from '../kit/index.ts';
import { Stack, Transport, useFigure, useScene, useSetting } from '../kit/index.ts';
import { OPENING } from './moment.ts';
import { viewOf } from './peel-view.ts';
import './machine.css';

const SHEETS: Record<Layer, Look & { name: string; holds: string }> = {
  planeB: { name: 'Plane B', holds: 'ground', tone: 'c', part: 'plane-b' },
  lowSprites: { name: 'Low sprites', holds: 'shadows', tone: 'e', part: 'low-sprites' },
  planeA: { name: 'Plane A', holds: 'clouds', tone: 'f', part: 'plane-a' },
  window: { name: 'Window', holds: 'score', tone: 'd', part: 'window' },
  highSprites: { name: 'High sprites', holds: 'aircraft', tone: 'b', part: 'high-sprites' },
};

const DEGREES_A_PIXEL = 0.25;

export const Peel = figure(() => {
  const scene = useScene(OPENING);
  const peel = useSetting('peel', 100, { min: 0, max: 100 });
  const turn = useSetting('turn', -24, { min: -45, max: 45, step: 0 });
  const shown = useSetting<boolean[]>('shown', [true, true, true, true, true]);
  const { hydrated } = useFigure();

  const easel = useMemo(() => new Easel(), []);
  const isWhole = peel.value === 0 && shown.value.every(Boolean);
  const layers = useMemo(
    () => (isWhole ? undefined : easel.copy(scene.machine).drawLayers()),
    [scene.version, isWhole],
  );
  const view = viewOf(peel.value / 100, turn.value, LAYERS.length);
  const spin = ({ buttons, movementX }: PointerEvent) => {
    if (buttons) turn.value -= movementX * DEGREES_A_PIXEL;
  };
  const switchFor = (index: number) =>
    binding(shown.value[index], (on) => (shown.value = shown.value.with(index, on)));

  return (
    <div class="peel-layout">
      <div class="console" data-running={hydrated.value ? '' : undefined}>
        <div class="peel" style={{ '--peel': peel.value / 100 }} onPointerMove={spin}>
          {layers ? (
            LAYERS.map((layer, index) => (
              <div
                key={layer}
                class={`peel-sheet ${peel.value ? 'tilted' : ''} ${shown.value[index] ? '' : 'off'}`}
                style={{ transform: view.sheet(index) }}
                {...look(SHEETS[layer])}
              >
                <Picture
                  label={`${SHEETS[layer].name}, alone`}
                  bitmap={layers[layer]}
                  version={scene.version}
                />
              </div>
            ))
          ) : (
            <div class="peel-sheet">
              <Picture label="The game" bitmap={scene.machine.screen} version={scene.version} />
            </div>
          )}
          {peel.value > 60 &&
            LAYERS.map((layer, index) => (
              <span
                key={`${layer} label`}
                class="peel-label"
                style={view.corner(index)}
                {...look(SHEETS[layer])}
              >
                {SHEETS[layer].name}
                <small>{SHEETS[layer].holds}</small>
              </span>
            ))}
          {scene.fault && <Fault message={scene.fault} />}
        </div>
        <Transport player={scene} />
      </div>
      <Stack>
        <Slider label="Peel" bind={peel} unit="%" />
        <Slider label="Turn" bind={turn} unit="°" />
        <Row>
          {LAYERS.map((layer, index) => (
            <Toggle
              key={layer}
              label={SHEETS[layer].name}
              bind={switchFor(index)}
              {...SHEETS[layer]}
            />
          )).reverse()}
        </Row>
      </Stack>
    </div>
  );
});
