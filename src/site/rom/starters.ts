// A starter is the ROM cut down for one scene: whatever that scene does not touch is zeroed, and so
// costs nothing to send. A page's first console opens on one while the whole ROM follows.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Build } from '../../cartridge/build.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { bytesAt, labelsOf } from '../../cartridge/labels.ts';
import { enterScene } from '../../cartridge/scene.ts';
import { Machine } from '../../emu/machine.ts';

const WIDGETS = join(import.meta.dirname, '../../widgets');
const WATCHED_FRAMES = 4;

/** The names of the `SCENE_` constants that pick a scene. */
export const scenesOf = (scenesSource: string): string[] =>
  [...scenesSource.matchAll(/^\s+scene\s+(\w+),/gm)].map(([, name]) => name);

/** Opens a scene, and flags each byte of the ROM that it runs, reads, or sends to the VDP. */
function bytesTouched(build: Build, scene: string): Uint8Array {
  const touched = new Uint8Array(build.rom.length);
  const machine = new Machine(build.rom);
  machine.watch(({ address }) => void (touched[address] = 1));
  machine.vdp.dma.onStart = ({ kind, source, bytes }) => {
    if (kind === 'transfer') touched.fill(1, source, source + bytes);
  };
  machine.runUntil(build.symbols.MainLoop);
  enterScene(machine, build, scene);
  const end = machine.frame + WATCHED_FRAMES;
  machine.runUntil(({ cpu, frame }) => {
    touched[cpu.pc] = 1;
    return frame === end;
  });
  return touched;
}

let widgetWords: string[] | undefined;

/** Whether any widget's source has this name in it, whole or as in `ANIM_${field}`. */
function isNamedByWidgets(name: string): boolean {
  widgetWords ??= [
    ...new Set(
      readdirSync(WIDGETS, { recursive: true, encoding: 'utf8' })
        .filter((path) => /\.tsx?$/.test(path))
        .flatMap(
          (path) => readFileSync(join(WIDGETS, path), 'utf8').match(/\b[A-Z]\w+(\$\{)?/g) ?? [],
        ),
    ),
  ];
  return widgetWords.some((word) =>
    word.endsWith('${') ? name.startsWith(word.slice(0, -2)) : name === word,
  );
}

export function starterFor(build: Build, scene: string): Cartridge {
  const rom = build.rom.slice();
  const touched = bytesTouched(build, scene);
  const isUsed = (address: number, length: number) =>
    touched.subarray(address, address + length).includes(1);

  for (const { name, address } of labelsOf(build).filter(({ name }) => /^Art\w+$/.test(name))) {
    const length = bytesAt(build, name);
    if (!isUsed(address, length)) rom.fill(0, address, address + length);
  }
  const game = build.lines.filter(({ file }) => file.startsWith('game/'));
  if (!game.some(({ address, length }) => isUsed(address, length))) {
    for (const { address, length } of game) rom.fill(0, address, address + length);
  }

  const inTricks = trickAddresses(build);
  const named = Object.entries(build.symbols).filter(
    ([name, value]) =>
      !name.includes('.') &&
      (isNamedByWidgets(name) || (/[a-z]/.test(name) && inTricks.has(value))),
  );
  return { rom, symbols: Object.fromEntries(named) };
}

export const trickAddresses = ({ lines }: Build): Set<number> =>
  new Set(lines.filter(({ file }) => file.startsWith('tricks/')).map(({ address }) => address));
