// What the controls marked `data-work` do. The editor is loaded only for those that need it.
import { effect } from '@preact/signals';
import { editsToShare, listedFiles } from '../editor/listed.ts';
import { checkGuess, followExercises, noteGuess, workOn } from '../exercise/progress.ts';
import { figureParameters, figureSettings } from '../kit/figure/registry.ts';
import { keyOf } from './format.ts';
import { complain, startKeeping } from './page.tsx';
import { share } from './ShareDialog.tsx';
import { draftOf } from './work.ts';
import { showWork } from './WorkDialog.tsx';

const followListings = async () => (await import('../editor/listings.tsx')).followListings();

export const ready = startKeeping().then(() => {
  followExercises();
  const files = listedFiles();
  effect(() => {
    if (files.some((path) => draftOf(keyOf('edit', path)))) void followListings();
  });
});

async function edit(button: HTMLElement): Promise<void> {
  const listing = button.closest<HTMLElement>('.listing');
  const [{ toggleEditor }] = await Promise.all([
    import('../editor/ListingEditor.tsx'),
    followListings(),
  ]);
  if (listing) toggleEditor(listing, button);
}

function shareFigure(button: HTMLElement): void {
  const at = button.closest('figure')?.id ?? '';
  const [settings, parameters] = [figureSettings(at).value, figureParameters.get(at)];
  share({ at, settings, parameters, code: editsToShare() });
}

const busy = new Set<HTMLElement>();

export async function act(type: string, control: HTMLElement): Promise<void> {
  const exercise = control.closest<HTMLElement>('.exercise');
  if (exercise && control instanceof HTMLFormElement) {
    if (type === 'input') noteGuess(exercise, control);
    if (type === 'submit') checkGuess(exercise, control);
    return;
  }
  // A second press, while the editor is still on its way, would close it again.
  if (busy.has(control)) return;
  busy.add(control);
  try {
    const { work } = control.dataset;
    if (exercise) await workOn(exercise, { focus: true });
    else if (work === 'edit') await edit(control);
    else if (work === 'share') shareFigure(control);
    else showWork();
  } catch {
    complain('The editor did not load. Check the connection, and load the page again.');
  } finally {
    busy.delete(control);
  }
}
