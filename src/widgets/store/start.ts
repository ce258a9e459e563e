// All that a page runs for edits, exercises and links until the reader has some, or asks.

function hasSavedWork(): boolean {
  // In a copy on disk, only the shelf's own page can tell.
  if (location.protocol === 'file:') return true;
  try {
    return Object.keys(localStorage).some((key) => key.startsWith('trickbook:'));
  } catch {
    return false;
  }
}

export function offerWork(): void {
  const wake = async () => {
    const actions = await import('./actions.ts');
    await actions.ready;
    return actions;
  };
  const wakeIfNeeded = () => {
    if (location.hash.startsWith('#share') || hasSavedWork()) void wake();
  };
  wakeIfNeeded();
  for (const type of ['hashchange', 'storage', 'pageshow']) addEventListener(type, wakeIfNeeded);

  for (const type of ['click', 'input', 'submit']) {
    addEventListener(type, async (event) => {
      const control = (event.target as Element).closest<HTMLElement>('[data-work]');
      if (!control) return;
      if (type === 'submit') event.preventDefault();
      await (await wake()).act(type, control);
    });
  }
}
