// Builds the ROM with the site, and hands it to figures as modules.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import { type Build, buildCartridge, requireBuilt, type Sources } from '../../cartridge/build.ts';
import { readSources, ROM_DIRECTORY } from '../../cartridge/node.ts';
import { ROM_MODULES } from './modules.ts';
import { STILLS_FOLDER } from './stills.ts';

const PREFIX = 'virtual:trickbook/';
const RESOLVED = `\0${PREFIX}`;
const ROM_FILE = 'trickbook.bin';

let built: { build: Build; sources: Sources } | undefined;

function currentRom() {
  if (built) return built;
  const sources = readSources();
  return (built = { sources, build: requireBuilt(buildCartridge(sources)) });
}

const romPlugin: Plugin = {
  name: 'trickbook-rom',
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
      const { build, sources } = currentRom();
      return ROM_MODULES[name](build, sources);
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
