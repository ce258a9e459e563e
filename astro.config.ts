import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { satteri } from '@astrojs/markdown-satteri';
import { defineConfig } from 'astro/config';
import { shikiConfig } from './src/site/code/highlight.ts';
import { bookPlugins } from './src/site/markdown/plugins.ts';
import publish from './src/site/publish/integration.ts';
import rom from './src/site/rom/integration.ts';

export default defineConfig({
  cacheDir: '.cache/astro',
  // The default would drop the space between a word and a tag on the next line.
  compressHTML: true,
  devToolbar: { enabled: false },
  // Every page sits in one folder and every URL is relative, so one build runs under any path.
  build: { format: 'file', assets: 'assets', assetsPrefix: '.', inlineStylesheets: 'always' },
  markdown: { shikiConfig, processor: satteri({ hastPlugins: bookPlugins }) },
  integrations: [mdx(), preact(), rom(), publish()],
  vite: {
    cacheDir: '.cache/vite',
    // Vite's hints are inside scripts, where the offline copy could not take them out.
    build: { modulePreload: false },
  },
});
