// What figures can do while the site is being built. They import it as `virtual:trickbook/server`.
import { parseHTML } from 'linkedom';
import type { Draw } from '../../widgets/kit/charts/plot.ts';
import { saveStill } from './stills.ts';

// The kit imports these two lazily, and the bundler objects to a module imported both ways.
const { drawChart } = await import('../../widgets/kit/charts/plot.ts');
const builder = await import('../../widgets/kit/rom/builder.ts');

const { document } = parseHTML('<!doctype html><html></html>');

export const server = {
  builder,
  saveStill,
  drawChart: (draw: Draw, height: number): string => drawChart(draw, height, document),
};
