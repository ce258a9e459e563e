import { DOWNLOADS } from '../book.ts';

/** Points the home link at the nearest folder, from here up, that holds one of the book's files. */
async function findHome(landmark: string): Promise<void> {
  for (let folder = new URL('.', location.href); ; folder = new URL('..', folder)) {
    const { ok } = await fetch(new URL(landmark, folder), { method: 'HEAD' });
    if (ok) document.getElementById('home')?.setAttribute('href', `${folder}index.html`);
    if (ok || folder.pathname === '/') return;
  }
}

export const findHomeScript = `(${findHome})('${DOWNLOADS.rom}')`;
