import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import { Readout } from '../controls/Readout.tsx';
import type { Binding } from '../figure/useSetting.ts';
import { binding } from '../figure/useSetting.ts';
import { clamp, decimal, type Point } from '../numbers.ts';
import { makeBitmap, pixel } from '../stage/bitmap.ts';
import { Picture } from '../stage/Picture.tsx';
import { cellWithin, Magnifier, Pointer } from '../stage/Pointer.tsx';
import { finish, finishInSlices, type Job } from '../time/slices.ts';
import { type Ramp, RAMP_STEPS, rampGradient, rampPixels } from './ramps.ts';

interface Props {
  /** The quantity that the colours stand for. */
  label: string;
  width: number;
  height: number;
  /** NaN is a cell with no answer, and is grey. */
  value: (x: number, y: number) => number;
  /** What `value` uses. A change repaints the map. */
  deps: unknown[];
  /** The values at the two ends of the ramp. */
  domain: readonly [number, number];
  ramp?: Ramp;
  unit?: string;
  places?: number;
  /** How many rows have values so far: a sweep's `rows`. */
  rows?: number;
  /** The cell pointed at. Giving it adds the magnifier and the cell's value. */
  point?: Binding<Point>;
  /** What the thing pointed at is called, if not a cell. */
  pointLabel?: string;
  scale?: number;
  /** SVG drawn over the map, in cells. */
  children?: ComponentChildren;
}

const NO_ANSWER = pixel(128, 128, 128);

/** Paints rows as they become ready, over whatever was there before. */
function usePainting({
  width,
  height,
  value,
  deps,
  domain,
  ramp = 'amount',
  rows = height,
}: Props) {
  const [low, high] = domain;
  const bitmap = useMemo(() => makeBitmap(width, height, () => 0), [width, height]);
  const painted = useMemo(() => ({ rows: 0 }), [bitmap, low, high, ramp, ...deps]);
  const version = useSignal(0);

  function* paint(): Job {
    const colours = rampPixels(ramp);
    const perUnit = (RAMP_STEPS - 1) / (high - low || 1);
    while (painted.rows < rows) {
      const y = painted.rows++;
      for (let x = 0; x < width; x++) {
        const step = clamp(Math.round((value(x, y) - low) * perUnit), 0, RAMP_STEPS - 1);
        bitmap.pixels[y * width + x] = colours[step] ?? NO_ANSWER;
      }
      yield;
    }
  }

  if (server) finish(paint());
  useLayoutEffect(() => {
    const job = paint();
    void finishInSlices(job).then(() => version.value++);
    return () => job.return();
  }, [painted, rows]);
  return { bitmap, version: version.value, unfinished: painted.rows < height };
}

type Scale = Pick<Props, 'label' | 'domain' | 'ramp' | 'unit' | 'places'>;

/** What a heat map's colours stand for. */
export function HeatLegend({ label, domain, ramp = 'amount', unit = '', places = 0 }: Scale) {
  const [low, high] = domain.map((end) => decimal(end, Number.isInteger(end) ? 0 : places) + unit);
  return (
    <div class="heat-legend">
      <span class="control-label">{label}</span>
      <span class="number">{low}</span>
      <span class="heat-ramp" style={{ background: rampGradient(ramp) }} />
      <span class="number">{high}</span>
    </div>
  );
}

/** A grid of values as colours, with a legend. */
export function HeatMap(props: Props) {
  const { label, width, height, value, unit = '', places = 0, rows = height } = props;
  const { scale = Math.max(1, Math.floor(640 / width)), point, pointLabel = 'Cell' } = props;
  const painting = usePainting(props);
  const cell = point && cellWithin({ x: 0, y: 0, width, height }, point.value);
  const pointed = point && cell && binding(cell, (next) => (point.value = next));
  const reading = cell && cell.y < rows ? value(cell.x, cell.y) : NaN;
  return (
    <div class="heat-map" data-painted={painting.unfinished ? undefined : ''}>
      <Picture label={`Map of ${label.toLowerCase()}`} scale={scale} {...painting}>
        {props.children}
        {pointed && <Pointer label={pointLabel} bind={pointed} />}
      </Picture>
      <HeatLegend {...props} />
      {pointed && (
        <div class="figure-row">
          <Magnifier bitmap={painting.bitmap} bind={pointed} />
          <Readout label={pointLabel} value={`${cell.x}, ${cell.y}`} width={8} />
          <Readout
            label={label}
            value={Number.isNaN(reading) ? '–' : reading}
            places={places}
            unit={unit}
          />
        </div>
      )}
    </div>
  );
}
