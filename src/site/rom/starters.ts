// A starter is the ROM cut down for one scene: whatever that scene does not touch is zeroed, and so
// costs nothing to send. A page's first console opens on one while the whole ROM follows.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Build } from '../../cartridge/build.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { bytesAt, labelsOf } from '../../cartridge/labels.ts';
import { bootScene } from '../../cartridge/scene.ts';
import { romUsedBy } from '../../widgets/kit/scene/reads.ts';
import { finish } from '../../widgets/kit/time/slices.ts';

const WIDGETS = join(import.meta.dirname, '../../widgets');
const SCENE_STARTER = join(import.meta.dirname, '../../cartridge/scene.ts');
const WATCHED_FRAMES = 8;
/** The lessons, and the routines that only they call. */
const NOT_IN_GAME =
  /^scenes\/(?!shared\/|scenes\.|menu\.)|^tricks\/(traps\/|cordic|divide|search|shade|remap)/;

let widgetWords: string[] | undefined;

/** Whether a widget, or the code that starts a scene, has this name in it, whole or as in `ANIM_${field}`. */
function isNamedByWidgets(name: string): boolean {
  widgetWords ??= [
    ...new Set(
      [
        SCENE_STARTER,
        ...globSync('**/*.{ts,tsx}', { cwd: WIDGETS }).map((path) => join(WIDGETS, path)),
      ].flatMap((path) => readFileSync(path, 'utf8').match(/\b[A-Z]\w+(\$\{)?/g) ?? []),
    ),
  ];
  return widgetWords.some((word) =>
    word.endsWith('${') ? name.startsWith(word.slice(0, -2)) : name === word,
  );
}

export function starterFor(build: Build, scene: string): Cartridge {
  const rom = build.rom.slice();
  const touched = finish(romUsedBy(build, scene, WATCHED_FRAMES));
  const isUsed = (address: number, length: number) =>
    touched.subarray(address, address + length).includes(1);

  for (const { name, address } of labelsOf(build).filter(({ name }) => /^Art\w+$/.test(name))) {
    const length = bytesAt(build, name);
    if (!isUsed(address, length)) rom.fill(0, address, address + length);
  }
  const game = build.lines.filter(({ file }) => file.startsWith('game/'));
  const isGame = game.some(({ address, length }) => isUsed(address, length));
  const needless = isGame ? build.lines.filter(({ file }) => NOT_IN_GAME.test(file)) : game;
  for (const { address, length } of needless) rom.fill(0, address, address + length);

  const inTricks = trickAddresses(build);
  const named = Object.entries(build.symbols).filter(
    ([name, value]) =>
      !name.includes('.') &&
      (name === scene || isNamedByWidgets(name) || (/[a-z]/.test(name) && inTricks.has(value))),
  );
  const starter = { rom, symbols: Object.fromEntries(named) };
  // If it cannot start, the build must fail: every page would quietly wait for the whole ROM.
  bootScene(starter, scene);
  return starter;
}

export const trickAddresses = ({ lines }: Build): Set<number> =>
  new Set(lines.filter(({ file }) => file.startsWith('tricks/')).map(({ address }) => address));
