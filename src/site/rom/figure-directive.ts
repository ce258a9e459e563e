import type { ClientDirective } from 'astro';

/** How far off screen a figure starts to load, so that it is live by the time it is seen. */
const LEAD = '100px';

/** `client:figure` is `client:visible`, but lets the figure's machine start before it hydrates. */
const directive: ClientDirective = (load, _options, island) => {
  const figure = island.querySelector('figure');
  if (!figure) return;
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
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
