// Builds what the package ships: lib/, because Node will not run TypeScript from node_modules, and
// the site. npm runs this on install and again on pack, so work that is up to date is not repeated.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  globSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';

const INPUTS = ['{src,rom,content,public}/**', '*.config.ts', 'tsconfig*.json', 'package.json'];

const hash = createHash('sha256').update(process.env.SITE_URL ?? '');
for (const path of globSync(INPUTS).sort()) {
  if (statSync(path).isFile()) hash.update(`${path}\0`).update(readFileSync(path));
}
const fingerprint = hash.digest('hex');

/** The stamp is kept inside the folder, so any other build of that folder removes it. */
function make(folder: string, command: string): void {
  const stamp = `${folder}/.prepared`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(folder, { recursive: true, force: true });
  // `npm pack` prints the file's name on standard output, and scripts read it there.
  execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, CHAPTERS: '' } });
  writeFileSync(stamp, fingerprint);
}

make('lib', 'tsc -p tsconfig.lib.json');
chmodSync('lib/cli/main.js', 0o755);
make('dist', 'npm run -s build');
