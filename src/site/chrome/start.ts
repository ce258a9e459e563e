/** The little script that every page runs. */
import { offerWork } from '../../widgets/store/start.ts';
import { keepOffline } from '../offline/register.ts';
import { offerSearch } from '../search/open.ts';
import { toggleTheme } from '../theme/theme.ts';
import { followReading } from './outline.ts';

document.querySelector('[data-theme-toggle]')?.addEventListener('click', toggleTheme);
followReading();
offerSearch();
offerWork();
void keepOffline();
