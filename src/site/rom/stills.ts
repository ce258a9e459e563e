import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { encodePng } from '../../cartridge/png.ts';
import type { Bitmap } from '../../widgets/kit/stage/bitmap.ts';

/** Pages are rendered before dist/ is ready for them, so stills wait here. */
export const STILLS_FOLDER = '.cache/stills';

/** Saves a picture under a name made from its pixels, and returns its URL. */
export function saveStill(bitmap: Bitmap): string {
  const hash = createHash('sha1').update(`${bitmap.width}`).update(bitmap.pixels).digest('hex');
  const name = `${hash.slice(0, 12)}.png`;
  const path = `${STILLS_FOLDER}/${name}`;
  mkdirSync(STILLS_FOLDER, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, encodePng(bitmap));
  return `stills/${name}`;
}
