import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Font } from './fonts.ts';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}\u00a0‘’“”–—…×÷−±°·²½`;

/** A face as WOFF2, cut down to the characters that the book uses. */
export async function subset({ source, style, kerned }: Font): Promise<Buffer> {
  const whole = await readFile(
    `node_modules/@fontsource/${source}/files/${source}-latin-400-${style}.woff2`,
  );
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    keepFeatures: kerned ? ['kern'] : [],
  } as const;
  return subsetFont(whole, CHARACTERS, options);
}
