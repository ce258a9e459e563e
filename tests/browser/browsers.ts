import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser that an environment variable names, or else the first of `names` on PATH. */
function findBrowser(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return found;
}

export const firefoxPath = () => findBrowser('FIREFOX', ['firefox-esr', 'firefox']);

export const chromiumOptions = () => ({
  executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  args: ['--disable-gpu', '--disable-quic'],
});
