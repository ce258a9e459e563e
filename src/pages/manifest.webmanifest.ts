import { BOOK } from '../site/book.ts';
import { ICON_SIZES } from '../site/chrome/icons.ts';
import { DARK } from '../site/theme/palette.ts';

export const GET = () =>
  Response.json({
    name: BOOK.title,
    description: BOOK.description,
    start_url: './',
    scope: './',
    display: 'minimal-ui',
    background_color: DARK.paper,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  });
