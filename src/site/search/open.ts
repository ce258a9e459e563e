import { element } from '../chrome/element.ts';

/** The dialog opens at once, so no keystroke is lost while the index loads behind it. */
export function offerSearch(): void {
  const dialog = element<HTMLDialogElement>('#search');
  let started: Promise<void> | undefined;

  const open = () => {
    dialog.showModal();
    element<HTMLInputElement>('#search input').select();
    started ??= import('./dialog.ts')
      .then(({ startSearch }) => startSearch(dialog))
      .catch(() => {
        element('#search p').textContent = 'The index did not load. Open search again to retry.';
        started = undefined;
      });
  };

  element('[data-search-open]').addEventListener('click', open);
  element('#search input').addEventListener('keydown', (event) => {
    // Enter would submit the form, whose only button is Close.
    if (event.key === 'Enter') event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).closest(
      'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])',
    );
    const isShortcut =
      event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !isTyping;
    if (!isShortcut || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });
}
