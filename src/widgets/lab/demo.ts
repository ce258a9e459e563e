// The book's own ROM, as a program for the debugger.
import type { Build } from '../../cartridge/build.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { DebuggerOptions } from './debug/debugger.ts';
import type { Program } from './debug/program-map.ts';

export const FIRST_SCENE = 'SCENE_GAME';

/** A scene's update routine is the second long of its entry in the table. */
export function updateRoutineOf({ rom, symbols }: Cartridge, scene: string): number | undefined {
  const entry = symbols.SceneTable + (symbols[scene] - 1) * symbols.SCENE_ENTRY_SIZE;
  return entry + 8 <= rom.length
    ? new DataView(rom.buffer, rom.byteOffset).getUint32(entry + 4)
    : undefined;
}

/** The book's packed ROM comes without these. */
export const hasLines = (cartridge: Cartridge & Partial<Build>): cartridge is Program =>
  cartridge.lines !== undefined;

/** The scene is asked for once start-up has cleared RAM, so faults on the way are caught too. */
export const demoOptions = ({ symbols }: Cartridge, scene: string): DebuggerOptions => ({
  heartbeat: symbols.SceneTicks,
  stackLimit: symbols.STACK_LIMIT,
  cue:
    symbols.SceneRequest === undefined
      ? undefined
      : {
          address: symbols.MainLoop,
          input: { address: symbols.SceneRequest, bytes: [0, symbols[scene]] },
        },
});
