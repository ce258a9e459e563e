/** Swaps light and dark. Canvas figures repaint on the document's `themechange` event. */
export function toggleTheme(): void {
  const root = document.documentElement;
  const theme = root.dataset.theme === 'dark' ? 'light' : 'dark';
  root.dataset.theme = theme;
  document.dispatchEvent(new Event('themechange'));
  try {
    localStorage.setItem('trickbook-theme', theme);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}
