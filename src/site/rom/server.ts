// What figures can do while the site is being built. They import it as `virtual:trickbook/server`.
import { parseHTML } from 'linkedom';
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { starters } from 'virtual:trickbook/starters';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Draw } from '../../widgets/kit/charts/plot.ts';
import { unpack } from '../../widgets/kit/rom/unpack.ts';
import { saveStill } from './stills.ts';

// The kit imports these lazily, and the bundler objects to a module that is imported both ways.
const { drawChart } = await import('../../widgets/kit/charts/plot.ts');
const { builderFor } = await import('../../widgets/kit/rom/builder.ts');
const book = await unpack(await import('virtual:trickbook/rom'));

const starterCartridges = new Map<string, Cartridge>();
for (const [scene, load] of Object.entries(starters)) {
  starterCartridges.set(scene, await unpack(await load()));
}

const { document } = parseHTML('<!doctype html><html></html>');

/**
 * Whether a figure can open on a scene's starter: whether it renders the same on that as on the
 * whole ROM. A still is named by its pixels, so this compares the pictures too.
 */
function opensOnStarter(scene: string, figureOn: (cartridge: Cartridge) => VNode): boolean {
  const starter = starterCartridges.get(scene);
  try {
    return !!starter && renderToString(figureOn(starter)) === renderToString(figureOn(book));
  } catch {
    // It asked for a symbol that the starter leaves out, or ran into code that it does.
    return false;
  }
}

export const server = {
  book,
  builder: builderFor(book),
  saveStill,
  opensOnStarter,
  drawChart: (draw: Draw, height: number): string => drawChart(draw, height, document),
};
