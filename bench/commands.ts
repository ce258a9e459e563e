/** In Node: each command of the CLI, how the assembler and `run` scale, and rewinding. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assemble } from '../src/asm/index.ts';
import { buildCartridge } from '../src/cartridge/build.ts';
import { demoCartridge, readSources } from '../src/cartridge/node.ts';
import { runScene } from '../src/widgets/kit/scene/run.ts';
import { median, rounded } from './book/site.ts';
import type { Benchmark } from './main.ts';

const CLI = join(import.meta.dirname, '../src/cli/main.ts');
const WARMING_RUNS = 4;
const RUNAWAY = ' rept 100000\n rept 100000\nx set 1\n endr\n endr\n';

function timed(act: () => unknown): number {
  const start = performance.now();
  act();
  return performance.now() - start;
}

/** This thread's CPU time, which other processes do not add to. */
function cpuTime(act: () => unknown): number {
  const start = process.threadCpuUsage();
  act();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

const command = (line: string, cwd: string, input?: string) =>
  timed(() => {
    const options = { cwd, input, maxBuffer: Infinity };
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...line.split(' ')], options);
    if (status !== 0) throw new Error(`trickbook ${line}: ${stderr}`);
  });

async function startServing(): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
  await once(child.stdout, 'data');
  child.kill();
  return performance.now() - start;
}

/** Ten lines to a routine, with a forward reference in each. */
const source = (routines: number) =>
  Array.from(
    { length: routines },
    (_, i) => `Sum${i}: lea .table(pc),a0\n moveq #3,d1\n.loop: add.w (a0)+,d0\n lsl.w #1,d0
 dbra d1,.loop\n move.w d0,${2 * (i % 99)}(a1)\n jsr Sum${(i + 1) % routines}\n rts
; A comment.\n.table: dc.w ${i},2,3,4\n`,
  ).join('');

function scaling(usual: number, time: (size: number) => number) {
  const [ms, tenTimes] = [time(usual), time(10 * usual)];
  return { ms: rounded(ms, 0), 'at 10×': rounded(tenTimes, 0), ratio: rounded(tenTimes / ms) };
}

function assembling(routines: number): number {
  const text = source(routines);
  const times = Array.from({ length: 9 }, () => cpuTime(() => assemble(text)));
  return median(times.slice(WARMING_RUNS));
}

function rebuilding(): number {
  const sources = readSources();
  const times = Array.from({ length: 20 }, () => cpuTime(() => buildCartridge(sources)));
  return median(times.slice(WARMING_RUNS));
}

/** The last frame before a snapshot is the furthest from one, so this tries each of those. */
function slowestSeek(): number {
  const run = runScene(demoCartridge(), { scene: 'SCENE_GAME', start: 30 * 60 });
  const frames = Array.from({ length: 30 }, (_, second) => 60 * (30 - second));
  return Math.max(...frames.map((frame) => cpuTime(() => run.seek(frame))));
}

export const commands: Benchmark = {
  title: 'In Node: commands by the wall clock, started from the TypeScript; the rest by CPU time.',
  async run() {
    const folder = mkdtempSync(join(tmpdir(), 'trickbook-'));
    const single = (ms: number) => ({ ms: rounded(ms, 0) });
    const rows = {
      'asm, 10,000 lines': scaling(1000, (routines) => {
        writeFileSync(join(folder, 'in.asm'), source(routines));
        return command('asm in.asm -o out.bin', folder);
      }),
      'assemble(), warm, 10,000 lines': scaling(1000, assembling),
      'run, 600 frames': scaling(600, (n) => command(`run --frames ${n} --pad 20-21:A`, folder)),
      'call, 10,000 lines': scaling(1e4, (n) =>
        command('call MapAngle', folder, '99 7\n'.repeat(n)),
      ),
      export: single(command('export MapAngle --for sgdk -o out', folder)),
      serve: single(await startServing()),
      'rebuilding the ROM, warm': single(rebuilding()),
      'refusing a runaway rept': single(cpuTime(() => assemble(RUNAWAY))),
      'slowest seek in 30 s of the game': single(slowestSeek()),
    };
    rmSync(folder, { recursive: true });
    return rows;
  },
};
