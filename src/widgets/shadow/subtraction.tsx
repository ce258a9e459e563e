// Subtraction by the 68000, as the console shows it.
import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import { colourToRgba } from '../../emu/vdp/dac.ts';
import { Button, Choice, figure, Note, Picture, type Point, Pointer } from '../kit/index.ts';
import { range, Readout, readRom, Row, Slider, Transport, useCartridge } from '../kit/index.ts';
import { makeBitmap, type Scene, useSetting } from '../kit/index.ts';
import { ChannelSum, Panel, Panels, PictureSum } from './parts.tsx';
import {
  greysOf,
  objectOf,
  RAMP_PALETTE,
  resultOf,
  stepsAt,
  TOP_LEFT,
  useShadowScene,
  viewOf,
} from './scene.ts';
import { OBJECT, RESULT, SHADOW } from './terms.ts';
import { pack, SIDE, SPRITE_BYTES, unpack } from './tiles.ts';

const DARKEST_GREY = 7;

export const PixelSum = figure(() => {
  const point = useSetting('pixel', { x: 23, y: 21 }, { min: 0, max: SIDE - 1 });
  const scene = useShadowScene({ turn: 0 });
  const bitmaps = ['OBJECT', 'MASK', 'RESULT'].map((name) => viewOf(scene, `SHADOW_${name}_X`));
  const pixel = point.value.y * SIDE + point.value.x;
  const [colour, grey, result] = [objectOf, greysOf, resultOf].map((of) => of(scene)[pixel]);
  // An ordinary colour stands on every second step of the VDP's ladder.
  const [before, , after] = bitmaps.map((view) =>
    stepsAt(view, point.value).map((step) => step / 2),
  );
  return (
    <>
      <PictureSum bitmaps={bitmaps} point={point} />
      <Row>
        <Readout label="Colour number" value={colour} width={2} {...OBJECT} />
        <Readout label="Grey" value={grey} width={2} {...SHADOW} />
        <Readout label="New number" value={result} width={2} {...RESULT} />
      </Row>
      <ChannelSum before={before} grey={grey} after={after} max={7} />
    </>
  );
});

/** The cartridge's shadow for a light at the top left. */
function useStockShadow(): number[] {
  const cartridge = useCartridge();
  const byte = (at: number) => readRom(cartridge, 'ArtShadeMask.b', TOP_LEFT * SPRITE_BYTES + at);
  return useMemo(() => unpack(range(SPRITE_BYTES).map(byte)), [cartridge]);
}

const shadowPoke = (greys: number[]) => ({ 'ShadowMask.b': [...pack(greys)] });

const FLOORS = {
  ShadeTilesNoClamp: 'No floor',
  ShadeTilesHoles: 'Black is 0',
  ShadeTiles: 'Black is 8',
};
type Routine = keyof typeof FLOORS;

export const Floor = figure(() => {
  const choices = Object.keys(FLOORS) as Routine[];
  const routine = useSetting<Routine>('routine', 'ShadeTilesNoClamp', { choices });
  const deeper = useStockShadow().map((grey) => Math.min(DARKEST_GREY, Math.round(grey * 1.5)));
  const pokes = { 'ShadowRoutine.l': routine.value, ...shadowPoke(deeper) };
  const scenes = {
    'On black': useShadowScene({ turn: 0, pokes }),
    'On snow': useShadowScene({ turn: 0, pokes, backdrop: 'Snow' }),
  };
  const [object, result] = [objectOf, resultOf].map((of) => of(scenes['On snow']));
  const holes = result.filter((colour, pixel) => object[pixel] && !colour).length;
  const strays = result.filter((colour, pixel) => colour && (colour < 8 || !object[pixel])).length;
  return (
    <>
      <Panels>
        {Object.entries(scenes).map(([title, scene]) => (
          <Panel key={title} title={title}>
            <Picture
              label={`The result ${title.toLowerCase()}`}
              bitmap={viewOf(scene, 'SHADOW_RESULT_X', 40)}
              scale={6}
            />
          </Panel>
        ))}
      </Panels>
      <Choice label="Routine" bind={routine} format={(name) => FLOORS[name]} />
      <Row>
        <Readout label="Holes" value={holes} unit=" pixels" width={3} />
        <Readout label="Stray colours" value={strays} unit=" pixels" width={3} />
      </Row>
    </>
  );
});

const BRUSH_RADIUS = 2.3;
const isPainting = (text: string) => text.length === SIDE * SIDE && /^[0-7]+$/.test(text);

/** The shadow in the console's RAM, without the terrain that shows through it on the screen. */
function maskPicture(scene: Scene) {
  const greys = greysOf(scene);
  const { cram } = scene.machine.vdp;
  return makeBitmap(SIDE, SIDE, (x, y) => colourToRgba(cram[RAMP_PALETTE + greys[y * SIDE + x]]));
}

/** A quick hand moves many pixels between events, and the stroke must not break into dots. */
function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)));
  return range(steps + 1).map((step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

export const Paint = figure(() => {
  const brush = useSetting('brush', 4, { min: 0, max: DARKEST_GREY });
  /** A digit for each pixel, or nothing until the reader paints. */
  const painting = useSetting('painting', '');
  const point = useSignal({ x: 8, y: 8 });
  const stock = useStockShadow();
  const painted = () => (isPainting(painting.value) ? [...painting.value].map(Number) : stock);
  const scene = useShadowScene({ backdrop: 'Islands', pokes: shadowPoke(painted()) });

  const lastDab = useRef<Point | undefined>(undefined);
  const liftBrush = () => (lastDab.current = undefined);
  const dab = (cell: Point) => {
    const stroke = pointsBetween(lastDab.current ?? cell, cell);
    lastDab.current = cell;
    const reaches = (pixel: number) =>
      stroke.some(
        ({ x, y }) => Math.hypot((pixel % SIDE) - x, Math.floor(pixel / SIDE) - y) < BRUSH_RADIUS,
      );
    painting.value = painted()
      .map((grey, pixel) => (reaches(pixel) ? brush.value : grey))
      .join('');
  };
  return (
    <>
      <Panels>
        <Panel title="Paint here" {...SHADOW}>
          <Picture label="The shadow" bitmap={maskPicture(scene)} scale={8}>
            <g
              onPointerDownCapture={liftBrush}
              onPointerLeave={liftBrush}
              onKeyDownCapture={liftBrush}
            >
              <Pointer label="Brush" bind={point} onPress={dab} />
            </g>
          </Picture>
        </Panel>
        <Panel title="Result" {...RESULT}>
          <Picture
            label="The station under your shadow"
            bitmap={viewOf(scene, 'SHADOW_RESULT_X')}
            scale={8}
          />
        </Panel>
      </Panels>
      <Transport player={scene} />
      <Slider label="Brush grey" bind={brush} {...SHADOW} />
      <Row>
        <Button onClick={() => (painting.value = '0'.repeat(SIDE * SIDE))}>Wipe clean</Button>
        <Note>With a keyboard, move the brush with the arrows and press space.</Note>
      </Row>
    </>
  );
});
