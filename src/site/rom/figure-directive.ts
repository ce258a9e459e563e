import type { ClientDirective } from 'astro';

/** How far off screen a figure starts to load, so that it is live by the time it is seen. */
const LEAD = '100px';

const FRAMES_OF_REST = 3;

async function scrollingRests(): Promise<void> {
  for (let still = 0; still < FRAMES_OF_REST;) {
    const before = scrollY;
    await new Promise(requestAnimationFrame);
    still = scrollY === before ? still + 1 : 0;
  }
}

/** `client:figure` is `client:visible`, but lets the figure's machine start before it hydrates. */
const directive: ClientDirective = (load, _options, island) => {
  const figure = island.querySelector('figure');
  if (!figure) return;
  // Most figures look the same asleep, and waking one can take several frames on a phone. Only a
  // console that needs no assembling is worth starting while the page is moving.
  const canWait =
    !figure.querySelector('.console') || figure.querySelector('[data-handover*=needsBuilder]');
  let [isNear, isAwake] = [false, false];
  const observer = new IntersectionObserver(
    async (entries) => {
      isNear = entries[entries.length - 1].isIntersecting;
      if (isNear && canWait) await scrollingRests();
      if (!isNear || isAwake) return;
      isAwake = true;
      observer.disconnect();
      const hydrate = await load();
      await window.trickbook?.prepareFigure(figure.id);
      await hydrate();
    },
    { rootMargin: LEAD },
  );
  observer.observe(figure);
};

export default directive;

declare module 'astro' {
  interface AstroClientDirectives {
    'client:figure'?: boolean;
  }
}
