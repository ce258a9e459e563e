// The only module that imports Plot, so that a browser loads it when a chart first changes.
import { barX, barY, dot, line, lineY, plot, ruleX, ruleY, text } from '@observablehq/plot';
import type { PlotOptions } from '@observablehq/plot';

/** The marks that a chart may use. Handing over all of Plot would make a page download it all. */
const MARKS = { barX, barY, dot, line, lineY, ruleX, ruleY, text };

export type Draw = (plot: typeof MARKS, size: { width: number; narrow: boolean }) => PlotOptions;

/** Every chart is drawn twice, and CSS shows the one that suits the room that it has. */
const SIZES = [
  { width: 620, narrow: false },
  { width: 320, narrow: true },
];

export function drawChart(draw: Draw, height: number, document: Document): string {
  const drawings = SIZES.map((size) => {
    const options = { marginLeft: 48, marginBottom: 40, marginTop: 28, ...draw(MARKS, size) };
    const svg = plot({ ...options, width: size.width, height, document, figure: false });
    svg.setAttribute('class', size.narrow ? 'chart-narrow' : 'chart-wide');
    svg.querySelector('style')?.remove();
    // The chart is one labelled image; Plot's labels on bare groups are not valid ARIA.
    for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    return svg.outerHTML.replace(/(\.\d\d)\d+(?![^<>]*<)/g, '$1');
  });
  return drawings.join('');
}
