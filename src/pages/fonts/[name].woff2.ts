import type { APIRoute } from 'astro';
import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { CHARACTERS, FONTS, type Font } from '../../site/theme/fonts.ts';

export const getStaticPaths = () =>
  FONTS.map((font) => ({ params: { name: font.name }, props: font }));

export const GET: APIRoute<Font> = async ({ props: { source, style, kerned } }) => {
  const whole = await readFile(
    `node_modules/@fontsource/${source}/files/${source}-latin-400-${style}.woff2`,
  );
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    keepFeatures: kerned ? ['kern'] : [],
  } as const;
  return new Response(new Uint8Array(await subsetFont(whole, CHARACTERS, options)));
};
