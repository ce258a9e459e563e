// The numbers in the chapter's prose, measured while the site is built.
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { symbol } from '../../cartridge/cartridge.ts';
import { trace } from '../../cartridge/trace.ts';
import { decodeEntry, listSprites } from '../../emu/inspect/tables.ts';
import { range, runScene } from '../kit/index.ts';
import { watchFrame } from './frame.ts';
import { MOMENT, twinOf } from './moment.ts';

/** The most turns of a job, to the ten below, that leave the budget scene at full speed. */
function mostThatFit(cartridge: Cartridge, job: number): number {
  let [fits, tooMany] = [0, 1000];
  while (tooMany - fits > 1) {
    const tens = (fits + tooMany) >> 1;
    const pokes = { BudgetJob: job, BudgetCount: 10 * tens };
    const run = runScene(cartridge, { scene: 'SCENE_BUDGET', pokes, start: 12 });
    if (run.read('LateFrames') === 0) fits = tens;
    else tooMany = tens;
  }
  return 10 * fits;
}

export function factsOf(cartridge: Cartridge) {
  const game = runScene(cartridge, MOMENT);
  const { memory } = game.machine.vdp;
  const { planeB, planeColumns, planeRows } = memory.settings;
  const cells = range(planeColumns * planeRows).map((at) => memory.view.getUint16(planeB + 2 * at));
  const lines = watchFrame(twinOf(game), symbol(cartridge, 'Waiting'));
  const { steps } = trace(cartridge, 'FourSums', { d0: 50000, d1: 7 });
  const cyclesAt = (label: string) => steps.find((step) => step.label === label)?.cycles;
  return {
    awakeCycles: lines.findLast(({ activity }) => activity !== 'asleep')?.cycles,
    groundTiles: new Set(cells.map((word) => decodeEntry(word).tile)).size,
    sprites: listSprites(memory).length,
    add: cyclesAt('FourSums.add'),
    divide: cyclesAt('FourSums.share'),
    adds: mostThatFit(cartridge, 0),
    divides: mostThatFit(cartridge, 3),
  };
}
