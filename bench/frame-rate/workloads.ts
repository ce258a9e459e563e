/** The ROMs that are timed. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble, formatError } from '../../src/asm/index.ts';
import { demoCartridge } from '../../src/cartridge/node.ts';

export interface Workload {
  name: string;
  rom: Uint8Array;
  /** A pad script. */
  pad?: string;
}

const STRESS = process.env.STRESS_ROM ?? '../shared/peer-speed/stress.bin';

export const fileWorkload = (path: string): Workload => ({ name: path, rom: readFileSync(path) });

/** Into the game from the menu, then weaving with the gun held; the same on every emulator. */
function gameInPlay(): Workload {
  const weave = Array.from(
    { length: 32 },
    (_, i) => `${100 * i + 130}-${100 * i + 160}:${'LLR'[i % 3]}`,
  );
  // A game that is over is soon followed by another, as the gun's button also starts one.
  const gun = Array.from({ length: 80 }, (_, i) => `${40 * i + 80}-${40 * i + 116}:A`);
  const pad = ['30-33:S', ...gun, ...weave].join();
  return { name: 'the game in play', rom: demoCartridge().rom, pad };
}

function neverIdle(): Workload {
  const file = join(import.meta.dirname, 'never-idle.asm');
  const { bytes, errors } = assemble(readFileSync(file, 'utf8'), { file });
  if (errors.length > 0) throw new Error(errors.map(formatError).join('\n'));
  return { name: 'never-idle.asm', rom: bytes };
}

export function standardWorkloads(): Workload[] {
  const workloads = [gameInPlay(), neverIdle()];
  if (existsSync(STRESS)) workloads.push({ ...fileWorkload(STRESS), name: 'stress.bin' });
  else console.warn(`Skipping ${STRESS}, which is not there. STRESS_ROM says where it is.`);
  return workloads;
}
