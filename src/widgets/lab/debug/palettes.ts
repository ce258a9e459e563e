import { decodeEntry, listSprites } from '../../../emu/inspect/index.ts';
import { TILE_BYTES, type VideoMemory, VRAM_BYTES } from '../../../emu/vdp/memory.ts';

/** For each tile, the palette that a plane or sprite is drawing it in; 0 if none is. */
export function palettesInUse(memory: VideoMemory): Uint8Array {
  const { settings, view } = memory;
  const palettes = new Uint8Array(VRAM_BYTES / TILE_BYTES);
  for (const table of [settings.planeB, settings.planeA]) {
    for (let cell = 0; cell < settings.planeColumns * settings.planeRows; cell++) {
      const { tile, palette } = decodeEntry(view.getUint16((table + 2 * cell) % VRAM_BYTES));
      palettes[tile] = palette;
    }
  }
  for (const { tile, palette, width, height } of listSprites(memory)) {
    palettes.fill(palette, tile, tile + (width * height) / 64);
  }
  return palettes;
}
