import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import { useFigure, useHasChanged } from '../figure/context.ts';
import { look, type Look } from '../Term.tsx';
import type { Draw, drawChart } from './plot.ts';

const drawInBrowser = signal<typeof drawChart | undefined>(undefined);
let loading: Promise<unknown> | undefined;
const loadPlot = () =>
  (loading ??= import('./plot.ts').then((plot) => (drawInBrowser.value = plot.drawChart)));

interface Props {
  /** What the chart shows, for a reader who cannot see it. */
  label: string;
  /** Returns Plot's options. It is handed Plot: do not import it. */
  draw: Draw;
  /** The values that `draw` uses. A change redraws the chart. */
  deps: unknown[];
  height?: number;
}

/** A Plot chart. The build draws it; the browser loads Plot only to redraw it. */
export function Chart({ label, draw, deps, height = 260 }: Props) {
  const figure = useFigure();
  const mountedLive = useMemo(() => figure.live.peek(), []);
  const stale = useHasChanged(deps) || mountedLive;
  figure.preloads.add(loadPlot);
  if (stale) void loadPlot();

  const redraw = stale ? drawInBrowser.value : undefined;
  // Preact leaves the build's drawing alone for as long as this string stays the same.
  const __html = useMemo(
    () => server?.drawChart(draw, height) ?? redraw?.(draw, height, document) ?? '',
    [redraw, height, ...deps],
  );
  return (
    <div class="chart-room">
      <div
        class="chart"
        role="img"
        aria-label={label}
        style={{ '--height': height }}
        dangerouslySetInnerHTML={{ __html }}
      />
    </div>
  );
}

/** Names the tones of a chart or drawing. */
export function Legend({ items }: { items: (Look & { label: string })[] }) {
  return (
    <ul class="legend">
      {items.map((item) => (
        <li key={item.label} {...look(item)}>
          {item.label}
        </li>
      ))}
    </ul>
  );
}
