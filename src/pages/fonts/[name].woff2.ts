import type { APIRoute } from 'astro';
import { FONTS, type Font } from '../../site/theme/fonts.ts';
import { subset } from '../../site/theme/subset.ts';

export const getStaticPaths = () =>
  FONTS.map((font) => ({ params: { name: font.name }, props: font }));

export const GET: APIRoute<Font> = async ({ props }) =>
  new Response(new Uint8Array(await subset(props)));
