import type { APIRoute } from 'astro';
import { ICONS, ICON_SIZES } from '../site/chrome/icons.ts';
import { rowsOf } from '../site/chrome/pixels.ts';
import { Raster } from '../site/publish/raster.ts';
import { DARK } from '../site/theme/palette.ts';

export const getStaticPaths = () => ICON_SIZES.map((size) => ({ params: { size: String(size) } }));

export const GET: APIRoute = ({ params }) => {
  const size = Number(params.size);
  const rows = rowsOf(ICONS.logo);
  // Launchers crop large icons to a circle, so those keep a wide margin.
  const scale = Math.floor((size * (size > 64 ? 0.55 : 0.75)) / rows.length);
  const margin = Math.floor((size - scale * rows.length) / 2);
  const icon = new Raster(size, size, DARK.paper);
  icon.stamp(rows, margin, margin, scale, { '#': DARK.ink, o: DARK.accent });
  return new Response(icon.png());
};
