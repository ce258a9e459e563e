// Styles that a page imports are in its HTML, and count against its first load. These wait.
const added = new Set<string>();

export function addStyles(css: string): void {
  if (added.has(css)) return;
  added.add(css);
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
}
