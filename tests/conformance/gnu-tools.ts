import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Runs Debian's m68k tools on some files in a scratch folder, and returns their `out.elf`, flat. */
export function gnuBuild(files, ...commands: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'trickbook-'));
  const run = (command) => {
    const [tool, ...rest] = command.split(' ');
    return execFileSync(`m68k-linux-gnu-${tool}`, rest, { cwd, encoding: 'utf8', stdio: 'pipe' });
  };
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    commands.forEach(run);
    run('objcopy -O binary out.elf out.bin');
    const listed = [...run('nm out.elf').matchAll(/^(\w+) \w (\S+)$/gm)];
    const symbols = Object.fromEntries(listed.map(([, hex, name]) => [name, parseInt(hex, 16)]));
    return { rom: new Uint8Array(readFileSync(join(cwd, 'out.bin'))), symbols };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
