/** EmulatorJS in a page, with its main loop in our hands and its picture and sound going nowhere. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { openPage, type Files } from '../browser.ts';

export const PEERS = { PicoDrive: 'picodrive', 'Genesis Plus GX': 'genesis_plus_gx' };

const PACKAGES = join(import.meta.dirname, '../peers/node_modules/@emulatorjs');
/** The npm package has the front end's sources, but not the one file that its loader asks for. */
const SOURCES = 'emulator nipplejs shaders storage gamepad GameManager socket.io.min compression';
const OWN_FILES_ONLY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'";
const SILENCE = `{
  // Served from loopback, it would ask its makers' site for updates.
  EmulatorJS.prototype.checkForUpdates = () => {};
  const { getRetroArchCfg } = EJS_GameManager.prototype;
  EJS_GameManager.prototype.getRetroArchCfg = function () {
    const off = ['audio_sync', 'audio_enable', 'video_font_enable'];
    return off.map((name) => name + ' = false\\n').join('') + getRetroArchCfg.call(this);
  };
}`;

declare const EJS_emulator: {
  started: boolean;
  gameManager: { functions: { simulateInput(pad: number, id: number, value: number): void } };
};

/** Everything that a page needs to start a ROM in EmulatorJS. */
export function peerFiles(core: string, rom: Uint8Array): Files {
  if (!existsSync(PACKAGES))
    throw new Error('The peers are missing: run `npm ci --prefix bench/peers`.');
  const read = (path: string) => readFileSync(join(PACKAGES, path));
  const settings = {
    EJS_player: '#game',
    EJS_core: core,
    EJS_gameUrl: '/rom.md',
    EJS_pathtodata: '/data/',
    EJS_startOnLoaded: true,
    EJS_disableAutoLang: false,
  };
  const sources = SOURCES.split(' ').map((name) => read(`emulatorjs/data/src/${name}.js`));
  const coreFiles = [`${core}-wasm.data`, `${core}-legacy-wasm.data`, `reports/${core}.json`];
  return {
    '/index.html': `<!doctype html><meta http-equiv="content-security-policy" content="${OWN_FILES_ONLY}">
      <div style="width:640px;height:480px"><div id="game"></div></div>
      <script>Object.assign(window, ${JSON.stringify(settings)})</script>
      <script src="/data/loader.js"></script>`,
    '/rom.md': Buffer.from(rom),
    '/data/loader.js': read('emulatorjs/data/loader.js'),
    '/data/emulator.min.js': [...sources, SILENCE].join('\n;'),
    '/data/emulator.min.css': read('emulatorjs/data/emulator.css'),
    '/data/compression/extract7z.js': read('emulatorjs/data/compression/extract7z.js'),
    ...Object.fromEntries(
      coreFiles.map((name) => [`/data/cores/${name}`, read(`core-${core}/${name}`)]),
    ),
  };
}

/** Runs in the browser, before EmulatorJS does. */
function takeOver(): void {
  // RetroArch's number for each of our `Button` bits.
  const BUTTON_IDS = [4, 5, 6, 7, 0, 8, 1, 3];
  const PRESENTING =
    /^(activeTex|bind|blend|buffer|clear|disable|draw|enable|finish|flush|pixelStore|scissor|tex|uniform|useProgram|vertexAttrib|viewport)/;
  let nextFrame: FrameRequestCallback | undefined;
  let frames = 0;
  let pictures = 0;
  let held = 0;

  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    if (callback.name !== 'MainLoop_runner') return request(callback);
    nextFrame = callback;
    return 0;
  };

  // We do not present our frames either. A picture counts when the core hands it to WebGL.
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof value !== 'function' || !PRESENTING.test(name)) continue;
      const uploads = name === 'texSubImage2D';
      Reflect.set(prototype, name, function (this: unknown, ...args: number[]) {
        if (uploads && args[5] >= 224 && args[5] <= 240) pictures++;
        if (frames <= 5) Reflect.apply(value, this, args);
      });
    }
  }

  window.player = {
    async play(pads) {
      pictures = 0;
      for (const buttons of pads) {
        while (!nextFrame) await new Promise((resume) => setTimeout(resume));
        if (buttons !== held) {
          const { functions } = EJS_emulator.gameManager;
          BUTTON_IDS.forEach((id, bit) => functions.simulateInput(0, id, (buttons >> bit) & 1));
          held = buttons;
        }
        const run = nextFrame;
        nextFrame = undefined;
        frames++;
        run(performance.now());
      }
      return pictures;
    },
  };
}

export async function openPeer(browser: Browser, core: string, rom: Uint8Array): Promise<Page> {
  const page = await openPage(browser, peerFiles(core, rom), takeOver);
  const started = () => 'EJS_emulator' in window && EJS_emulator.started;
  await page.waitForFunction(started, undefined, { polling: 100, timeout: 120_000 });
  return page;
}
