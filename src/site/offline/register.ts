/** Starts the service worker that keeps the whole book for reading offline. */
import { element } from '../chrome/element.ts';

const PATIENCE_SECONDS = 12;

export async function keepOffline(): Promise<void> {
  // Only a whole book served over HTTP has a manifest.
  if (!('serviceWorker' in navigator) || !document.querySelector('link[rel=manifest]')) return;
  if (!navigator.serviceWorker.controller) await firstConsoleRuns();
  reloadOnNewEdition();

  // A browser may refuse, in a private window say. The book then works as any site does.
  const registration = await navigator.serviceWorker.register('sw.js').catch(() => undefined);
  if (registration) offerNewEditions(registration);
}

/** The worker downloads every page, and must not take bandwidth from the one being read. */
async function firstConsoleRuns(): Promise<void> {
  const isReady = () =>
    document.querySelector('[data-running]') || !document.querySelector('astro-island');
  for (let second = 0; second < PATIENCE_SECONDS; second++) {
    const wasReady = isReady();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (wasReady) return;
  }
}

/** Once a new edition takes over, the old one's files are gone, so every open tab must follow. */
function reloadOnNewEdition(): void {
  let hadEdition = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (hadEdition) location.reload();
    hadEdition = true;
  });
}

/** A new edition waits, complete, until the reader asks for it or closes the book. */
function offerNewEditions(registration: ServiceWorkerRegistration): void {
  const notice = element('#new-edition');
  const show = () => (notice.hidden = !(registration.waiting && registration.active));
  const watch = () => registration.installing?.addEventListener('statechange', show);
  show();
  watch();
  registration.addEventListener('updatefound', watch);

  element('#new-edition [value=now]').onclick = () =>
    registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  element('#new-edition [value=later]').onclick = () => (notice.hidden = true);
}
