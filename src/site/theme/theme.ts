/** Light and dark. Canvas figures repaint on the document's `themechange` event. */
const STORAGE_KEY = 'trickbook-theme';

/** Pages get this function as text, so it may use nothing from outside itself. */
function followPreference(key: string): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const stored = () => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  };
  const apply = () => {
    document.documentElement.dataset.theme = stored() ?? (system.matches ? 'dark' : 'light');
    document.dispatchEvent(new Event('themechange'));
  };
  apply();
  system.addEventListener('change', apply);
  addEventListener('storage', (event) => event.key === key && apply());
}

/** To run inline before the first paint, so that a dark page never starts out light. */
export const themeScript = (): string => `(${followPreference})('${STORAGE_KEY}')`;

export function toggleTheme(): void {
  const root = document.documentElement;
  const theme = root.dataset.theme === 'dark' ? 'light' : 'dark';
  root.dataset.theme = theme;
  document.dispatchEvent(new Event('themechange'));
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}
