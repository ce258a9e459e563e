import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Imports point one way: pages → widgets → cartridge → asm → emu. The CLI sits beside the widgets. */
const mayNotImport = {
  emu: ['asm', 'cartridge', 'widgets', 'cli', 'site', 'layouts', 'pages'],
  asm: ['cartridge', 'widgets', 'cli', 'site', 'layouts', 'pages'],
  cartridge: ['widgets', 'cli', 'site', 'layouts', 'pages'],
  widgets: ['cli', 'site', 'layouts', 'pages'],
  cli: ['widgets', 'site', 'layouts', 'pages'],
};
const portable = ['emu', 'asm'];

const layers = Object.entries(mayNotImport).map(([layer, above]) => {
  const patterns = [
    {
      regex: `^(\\.\\./)+(${above.join('|')})/`,
      message: `src/${layer} may not import from a layer above it.`,
    },
  ];
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (portable.includes(layer)) {
    patterns.push({ regex: '^node:', message: `src/${layer} also runs in browsers.` });
    rules['no-restricted-globals'] = ['error', 'window', 'document', 'process', 'Buffer'];
  }
  return { files: [`src/${layer}/**`], rules };
});

export default defineConfig(
  globalIgnores(['dist', 'dist-offline', 'lib', '.astro', '.cache', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  layers,
);
