/** `trickbook run`: a ROM with no display, and what it left on the screen and in RAM. */
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { encodePng } from '../cartridge/png.ts';
import {
  buttonsAt,
  describeCondition,
  Machine,
  parsePadScript,
  romProblem,
  romSizeProblem,
} from '../emu/index.ts';

export interface RunOptions {
  frames?: number;
  pad?: string;
  pal?: boolean;
  png?: string;
  ram?: string;
  bench?: boolean;
}

const BENCH_WARM_UP_FRAMES = 1200;
const BENCH_TIMED_FRAMES = 2000;

async function loadRom(path: string | undefined): Promise<Uint8Array> {
  if (path === undefined) return (await import('../cartridge/node.ts')).demoCartridge().rom;
  const file = statSync(path);
  if (!file.isFile()) throw new Error(`${path}: This is not a file.`);
  const wrongSize = romSizeProblem(file.size);
  if (wrongSize) throw new Error(`${path}: ${wrongSize}`);
  const rom = readFileSync(path);
  const problem = romProblem(rom);
  if (problem) throw new Error(`${path}: ${problem}`);
  return rom;
}

export async function run(romPath: string | undefined, options: RunOptions): Promise<void> {
  const { frames, bench, png, ram } = options;
  if ((frames === undefined) === !bench) throw new Error('Give either --frames N or --bench.');
  const script = parsePadScript(options.pad ?? '');
  const machine = new Machine(await loadRom(romPath), { pal: options.pal });
  const play = (count: number, draw: boolean) => {
    for (let i = 0; i < count; i++) {
      machine.setPad(buttonsAt(script, machine.frame + 1));
      machine.runFrame({ draw });
    }
  };

  if (frames === undefined) {
    play(BENCH_WARM_UP_FRAMES, true);
    const start = process.cpuUsage();
    play(BENCH_TIMED_FRAMES, true);
    const { user, system } = process.cpuUsage(start);
    console.log(`{"fps": ${Math.round((BENCH_TIMED_FRAMES * 1e6) / (user + system))}}`);
  } else {
    play(frames - 1, false);
    play(1, true);
  }

  if (png !== undefined) writeFileSync(png, encodePng(machine.screen));
  if (ram !== undefined) writeFileSync(ram, machine.ram);
  // The run did what was asked, and this is why its picture may not be the one expected.
  if (machine.condition) console.warn(describeCondition(machine.condition));
}
