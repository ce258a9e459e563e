/** Marks, in the page's outline, the section that the reader is in. */
export function followReading(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.outline a')];
  const headings = links.flatMap(
    (link) => document.getElementById(decodeURIComponent(link.hash.slice(1))) ?? [],
  );
  const passed = new Map<Element, boolean>();

  // The watched area runs from far above the page to a third of the way down the window.
  const observer = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) passed.set(entry.target, entry.isIntersecting);
      const current = headings.findLastIndex((heading) => passed.get(heading));
      links.forEach((link, index) => (link.ariaCurrent = index === current ? 'location' : null));
    },
    { rootMargin: '1000000px 0px -66% 0px' },
  );
  for (const heading of headings) observer.observe(heading);
}
