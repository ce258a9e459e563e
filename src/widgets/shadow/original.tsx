// The trick as it was first done. These figures draw a model of the PlayStation's blend.
import { useMemo } from 'preact/hooks';
import {
  Choice,
  figure,
  Picture,
  Readout,
  Row,
  Slider,
  Transport,
  useSetting,
} from '../kit/index.ts';
import { playStationView } from './model.ts';
import { ChannelSum, degrees, Panel, Panels, PictureSum } from './parts.tsx';
import { CHANNEL_MAX } from './playstation.ts';
import { greysOf, objectOf, TURNS, useBackdrop, useShadowScene, useTurn } from './scene.ts';
import { OBJECT, RESULT, SHADOW } from './terms.ts';
import { SIDE } from './tiles.ts';

const VIEW = 48;
const MODEL = 'PlayStation model';

export const ModelSum = figure(() => {
  const point = useSetting('pixel', { x: 23, y: 21 }, { min: 0, max: SIDE - 1 });
  const scene = useShadowScene({ turn: 0 });
  const { view, bitmaps } = useMemo(() => {
    const view = playStationView(scene, SIDE);
    return { view, bitmaps: (['before', 'grey', 'after'] as const).map(view.picture) };
  }, [scene.version]);
  const { before, grey, after } = view.sumAt(point.value.x, point.value.y);
  return (
    <>
      <span class="control-label">{MODEL}</span>
      <PictureSum bitmaps={bitmaps} point={point} />
      <ChannelSum before={before} grey={grey[0]} after={after} max={CHANNEL_MAX} />
    </>
  );
});

export const Halo = figure(() => {
  const backdrop = useBackdrop('Black');
  const scene = useShadowScene({ backdrop: backdrop.value });
  const frame = scene.read('ShadowObject.l');
  const { before, after, halo } = useMemo(() => {
    const view = playStationView(scene, VIEW);
    return { before: view.picture('before'), after: view.picture('after'), halo: view.countHalo() };
  }, [frame, scene.read('ShadowShown'), scene.cartridge]);
  return (
    <>
      <span class="control-label">{MODEL}</span>
      <Panels>
        <Panel title="Before the shadow" {...OBJECT}>
          <Picture
            label="The unlit station on its background"
            bitmap={before}
            version={before}
            scale={5}
          />
        </Panel>
        <Panel title="After" {...RESULT}>
          <Picture label="The same, less a round shadow" bitmap={after} version={after} scale={5} />
        </Panel>
      </Panels>
      <Transport player={scene} />
      <Row>
        <Choice label="Background" bind={backdrop} />
        <Readout label="Halo" value={halo} unit=" pixels" width={3} />
      </Row>
    </>
  );
});

export const CutOut = figure(() => {
  const turn = useTurn();
  const outline = objectOf(useShadowScene({ turn: 0 }));
  const scene = useShadowScene({ backdrop: 'Snow', turn: turn.value });
  const greys = greysOf(scene);
  const cut = greys.map((grey, pixel) => (outline[pixel] ? grey : 0));
  const view = playStationView(scene, VIEW, cut);
  const missed = objectOf(scene).filter((colour, pixel) => colour && cut[pixel] < greys[pixel]);
  return (
    <>
      <span class="control-label">{MODEL}</span>
      <Panels>
        <Panel title="Shadow, cut to fit" {...SHADOW}>
          <Picture
            label="A shadow with the station's outline"
            bitmap={view.picture('grey')}
            scale={5}
          />
        </Panel>
        <Panel title="Result" {...RESULT}>
          <Picture label="The station under that shadow" bitmap={view.picture('after')} scale={5} />
        </Panel>
      </Panels>
      <Slider label="Turn" bind={turn} format={degrees(TURNS)} unit="°" {...OBJECT} />
      <Row>
        <Readout label="Halo" value={view.countHalo()} unit=" pixels" width={3} />
        <Readout label="Left unshaded" value={missed.length} unit=" pixels" width={3} />
      </Row>
    </>
  );
});
