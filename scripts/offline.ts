/** The last step of `npm run build:offline`: the zip that the site offers, and its contents. */
import { copyFileSync, rmSync } from 'node:fs';
import { DOWNLOADS } from '../src/site/book.ts';
import { unpackOffline } from '../src/site/offline/unpack.ts';

copyFileSync(`dist/${DOWNLOADS.offline}`, 'dist-offline.zip');
rmSync('dist-offline', { recursive: true, force: true });
unpackOffline('dist-offline.zip', 'dist-offline');
console.log('Wrote dist-offline.zip and dist-offline/. Open dist-offline/index.html.');
