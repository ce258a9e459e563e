/** Real memory does not start out clear. This stands in for what it holds, the same for each seed. */
import type { SystemBus } from './bus.ts';

export function fillWithGarbage({ ram, z80, vdp }: SystemBus, seed: number): void {
  let state = seed;
  // A linear congruential generator; its high bits are the random ones.
  const nextWord = () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 16;
  const { vram, cram, vsram, spriteCache } = vdp.memory;
  const fill = (memory: Uint8Array | Uint16Array, mask: number) => {
    for (let i = 0; i < memory.length; i++) memory[i] = nextWord() & mask;
  };
  for (const bytes of [new Uint8Array(ram.buffer), z80.ram, vram]) fill(bytes, 0xff);
  fill(cram, 0xeee);
  fill(vsram, 0x7ff);
  fill(spriteCache, 0xffff);
  vdp.memory.refresh();
}
