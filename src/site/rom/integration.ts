// Builds the ROM with the site, and hands it to figures as modules.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import { type Build, buildCartridge, requireBuilt, type Sources } from '../../cartridge/build.ts';
import { readSources, ROM_DIRECTORY } from '../../cartridge/node.ts';
import { PREFIX, romModule } from './modules.ts';
import { STILLS_FOLDER } from './stills.ts';

const RESOLVED = `\0${PREFIX}`;
const ROM_FILE = 'trickbook.bin';

let built: { build: Build; sources: Sources; modules: Record<string, string> } | undefined;

function currentRom() {
  if (built) return built;
  const sources = readSources();
  return (built = { sources, build: requireBuilt(buildCartridge(sources)), modules: {} });
}

/**
 * Every console needs these, and one file compresses better than many. The rest of the kit is
 * left out of a page until one of its figures uses it.
 */
const CORE =
  /kit\/(figure\/figure|scene\/(Console|useScene)|controls\/\w+|figure\/useSetting)\.tsx?$/;

const romPlugin: Plugin = {
  name: 'trickbook-rom',
  configEnvironment(name) {
    if (name !== 'client') return;
    const output = { codeSplitting: { groups: [{ name: 'kit', test: CORE }] } };
    // Astro turns Vite's preload hints back on, and with relative URLs they point nowhere.
    return { build: { modulePreload: false, rolldownOptions: { output } } };
  },
  transform: {
    filter: { id: /src\/(widgets\/kit|cartridge|emu)\/.*\.tsx?$/ },
    handler: (_code, id) => ({ moduleSideEffects: id.endsWith('figure.tsx') }),
  },
  resolveId: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    handler(id) {
      const onServer = id === `${PREFIX}server` && this.environment.config.consumer === 'server';
      return onServer ? join(import.meta.dirname, 'server.ts') : `\0${id}`;
    },
  },
  load: {
    filter: { id: new RegExp(`^${RESOLVED}`) },
    handler(id) {
      const name = id.slice(RESOLVED.length);
      if (name === 'server') return 'export const server = undefined;';
      const { build, sources, modules } = currentRom();
      return (modules[name] ??= romModule(name, build, sources));
    },
  },
  configureServer(server) {
    server.middlewares.use('/stills', sirv(STILLS_FOLDER, { dev: true }));
    server.middlewares.use(`/${ROM_FILE}`, (_request, response) => {
      response.end(currentRom().build.rom);
    });
    server.watcher.add(ROM_DIRECTORY);
    server.watcher.on('all', (_event, path) => {
      if (!path.startsWith(ROM_DIRECTORY)) return;
      built = undefined;
      for (const { moduleGraph, hot } of Object.values(server.environments)) {
        moduleGraph.invalidateAll();
        hot.send({ type: 'full-reload' });
      }
    });
  },
};

export default function rom(): AstroIntegration {
  return {
    name: 'trickbook-rom',
    hooks: {
      'astro:config:setup': ({ updateConfig, addClientDirective }) => {
        updateConfig({ vite: { plugins: [romPlugin] } });
        const entrypoint = join(import.meta.dirname, 'figure-directive.ts');
        addClientDirective({ name: 'figure', entrypoint });
      },
      'astro:build:start': () => {
        rmSync(STILLS_FOLDER, { recursive: true, force: true });
        mkdirSync(STILLS_FOLDER, { recursive: true });
      },
      'astro:build:generated': ({ dir }) => {
        cpSync(STILLS_FOLDER, new URL('stills', dir), { recursive: true });
        writeFileSync(new URL(ROM_FILE, dir), currentRom().build.rom);
      },
    },
  };
}
