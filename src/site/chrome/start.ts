/** The little script that every page runs. */
import { toggleTheme } from '../theme/toggle.ts';
import { followReading } from './outline.ts';

document.querySelector('[data-theme-toggle]')?.addEventListener('click', toggleTheme);
followReading();
