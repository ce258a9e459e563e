/** `npm run bench`. To add a benchmark, write a `Benchmark` and list it here. */
import type { Browser } from '@playwright/test';
import { program, Option } from 'commander';
import { launchBrowser } from './browser.ts';
import { frameRate } from './frame-rate/index.ts';

export interface Benchmark {
  title: string;
  /** Gives a table: figures by row name and column name. */
  run(
    browser: Browser,
    options: { roms: string[]; quick: boolean },
  ): Promise<Record<string, Record<string, number | string>>>;
}

const BENCHMARKS: Record<string, Benchmark> = { 'frame-rate': frameRate };

program
  .name('npm run bench --')
  .argument('[roms...]', 'time these ROM files instead of the usual ones')
  .addOption(new Option('--only <name>', 'run one benchmark').choices(Object.keys(BENCHMARKS)))
  .option('--quick', 'compare with the fastest peer alone', false)
  .parse();
const { only, quick } = program.opts<{ only?: string; quick: boolean }>();

const browser = await launchBrowser();
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (only !== undefined && only !== name) continue;
    console.log(`\n${benchmark.title}`);
    console.table(await benchmark.run(browser, { roms: program.args, quick }));
  }
} finally {
  await browser.close();
}
