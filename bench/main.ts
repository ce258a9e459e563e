/** `npm run bench`. To add a benchmark, write a `Benchmark` and list it here. */
import type { Browser } from '@playwright/test';
import { program, Option } from 'commander';
import { launchBrowser } from './browser.ts';
import { coldStart } from './book/cold-start.ts';
import { figures } from './book/figures.ts';
import { firefox } from './book/firefox.ts';
import { memory } from './book/memory.ts';
import { rebuilds } from './book/rebuilds.ts';
import { scrolling } from './book/scrolling.ts';
import { tools } from './book/tools.ts';
import { commands } from './commands.ts';
import { frameRate } from './frame-rate/index.ts';

export interface Benchmark {
  title: string;
  /** Gives a table: figures by row name and column name. */
  run(
    browser: Browser,
    options: { roms: string[]; quick: boolean; pages: string[]; minutes: number },
  ): Promise<Record<string, Record<string, number | string>>>;
}

const BENCHMARKS: Record<string, Benchmark> = {
  'frame-rate': frameRate,
  'cold-start': coldStart,
  scrolling,
  figures,
  tools,
  rebuilds,
  memory,
  firefox,
  commands,
};

program
  .name('npm run bench --')
  .argument('[roms...]', 'time these ROM files instead of the usual ones')
  .addOption(new Option('--only <name>', 'run one benchmark').choices(Object.keys(BENCHMARKS)))
  .option('--quick', 'compare with the fastest peer alone', false)
  .option('--pages <names...>', 'time these pages of the book instead of all', [])
  .option('--minutes <number>', 'how long to watch memory for', Number, 0.5)
  .parse();
const { only, ...options } = program.opts<{
  only?: string;
  quick: boolean;
  pages: string[];
  minutes: number;
}>();

const browser = await launchBrowser();
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (only !== undefined && only !== name) continue;
    console.log(`\n${benchmark.title}`);
    console.table(await benchmark.run(browser, { roms: program.args, ...options }));
  }
} finally {
  await browser.close();
}
