// The ROM's allocator, called by hand on a scratch 68000.
import { useMemo } from 'preact/hooks';
import { Caller } from '../../cartridge/call.ts';
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { Button, decimal, figure, Note, Row, useCartridge, useSetting } from '../kit/index.ts';
import { locate, readPlace } from '../kit/rom/place.ts';
import { allocatedBlocks } from './blocks.ts';
import { VramBar } from './Vram.tsx';

interface Action {
  label: string;
  routine: string;
  art?: string;
}

/** The reader's presses are kept as a string of these letters. */
const ACTIONS: Record<string, Action> = {
  p: { label: 'Load the player', routine: 'VramAlloc', art: 'Player' },
  m: { label: 'Set the mark', routine: 'VramMarkCommon' },
  g: { label: 'Load ground', routine: 'VramAlloc', art: 'Desert' },
  b: { label: 'Load a bomber', routine: 'VramAlloc', art: 'Bomber' },
  f: { label: 'Free the level', routine: 'VramFreeLevel' },
};
const MOST_PRESSES = 200;

/** Makes each call in turn, from an empty VRAM, with RAM carried from one to the next. */
function replay(cartridge: Cartridge, presses: string) {
  const callers = new Map<string, Caller>();
  let ram: Uint8Array = new Uint8Array(0x10000);
  let outcome = 'VRAM is empty.';
  for (const letter of presses.slice(0, MOST_PRESSES)) {
    if (!Object.hasOwn(ACTIONS, letter)) continue;
    const { routine, art } = ACTIONS[letter];
    const caller = callers.get(routine) ?? new Caller(cartridge, routine);
    callers.set(routine, caller);
    caller.ram.set(ram);
    ram = caller.ram;
    const tiles = art ? symbol(cartridge, `ART_${art.toUpperCase()}_TILES`) : 0;
    const { d0, cycles, fault } = caller.call(art ? { d0: tiles, a0: `Art${art}` } : {});
    if (fault) outcome = `${routine} was asked for ${tiles} tiles, and refused.`;
    else if (art) outcome = `${routine} was asked for ${tiles} tiles, and answered ${decimal(d0)}.`;
    else outcome = `${routine} took ${cycles} cycles.`;
  }
  const memory = { peek8: (address: number) => ram[address & 0xffff] };
  const read = (place: string) => readPlace(memory, locate(cartridge, place));
  return { cartridge, read, outcome };
}

export const Allocator = figure(() => {
  const cartridge = useCartridge();
  const presses = useSetting<string>('presses', 'p');
  const state = useMemo(() => replay(cartridge, presses.value), [cartridge, presses.value]);
  const full = presses.value.length >= MOST_PRESSES;
  return (
    <>
      <VramBar
        blocks={allocatedBlocks(state).map((block) =>
          block.name === 'Player' ? { ...block, owner: 0 } : block,
        )}
        limit={symbol(cartridge, 'VRAM_TILE_LIMIT')}
        mark={state.read('VramCommonTop')}
        top={state.read('VramTop')}
      />
      <Row>
        {Object.entries(ACTIONS).map(([letter, { label }]) => (
          <Button key={letter} onClick={() => (presses.value += letter)} disabled={full}>
            {label}
          </Button>
        ))}
      </Row>
      <Note>
        <span data-readout="Last call">{state.outcome}</span>
      </Note>
    </>
  );
});
