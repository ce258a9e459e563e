/** The ROMs that are timed. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble, formatError } from '../../src/asm/index.ts';

export interface Workload {
  name: string;
  rom: Uint8Array;
  /** A pad script. */
  pad?: string;
}

const STRESS = process.env.STRESS_ROM ?? '../shared/peer-speed/stress.bin';

export const fileWorkload = (path: string): Workload => ({ name: path, rom: readFileSync(path) });

function neverIdle(): Workload {
  const file = join(import.meta.dirname, 'never-idle.asm');
  const { bytes, errors } = assemble(readFileSync(file, 'utf8'), { file });
  if (errors.length > 0) throw new Error(errors.map(formatError).join('\n'));
  return { name: 'never-idle.asm', rom: bytes };
}

export function standardWorkloads(): Workload[] {
  const workloads = [neverIdle()];
  if (existsSync(STRESS)) workloads.push({ ...fileWorkload(STRESS), name: 'stress.bin' });
  else console.warn(`Skipping ${STRESS}, which is not there. STRESS_ROM says where it is.`);
  return workloads;
}
