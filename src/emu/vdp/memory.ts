/** Everything the picture is made from: the registers, VRAM, CRAM, VSRAM and the sprite cache. */
import { mirror } from './pixels.ts';
import { decodeRegisters, REGISTER_COUNT } from './registers.ts';

export const VRAM_BYTES = 0x10000;
export const TILE_BYTES = 32;
export const SPRITE_BYTES = 8;
export const MAX_SPRITES = 80;
const TILE_ROWS = VRAM_BYTES / 4;

export const ENTRY_FLIP_X = 0x0800;
export const ENTRY_FLIP_Y = 0x1000;

export class VideoMemory {
  readonly registers = new Uint8Array(REGISTER_COUNT);
  settings = decodeRegisters(this.registers);

  /** Big-endian, as the 68000 sees it. Change it only through the methods below. */
  readonly vram = new Uint8Array(VRAM_BYTES);
  readonly view = new DataView(this.vram.buffer);
  /** 64 colours, `0000bbb0ggg0rrr0`. */
  readonly cram = new Uint16Array(64);
  /** Vertical scroll of plane A and plane B, for each of 20 two-cell columns. */
  readonly vsram = new Uint16Array(40);

  /**
   * The chip's own copy of each sprite's first two words: y, then size and link. It is filled as
   * the table is written, so moving the table leaves the old values in use.
   */
  readonly spriteCache = new Uint16Array(MAX_SPRITES * 2);
  /** Set here, and cleared by the unit that keeps something worked out from each. */
  spritesChanged = true;
  namesChanged = true;
  coloursChanged = true;

  /**
   * VRAM as long words, each a row of eight pixels (or two names, or half a sprite), and then all
   * of them again mirrored: a flip costs nothing to draw.
   */
  readonly tileRows = new Int32Array(TILE_ROWS * 2);

  /** `address` must be even. */
  writeVramWord(address: number, value: number): void {
    const row = address >> 2;
    const old = this.tileRows[row];
    const pixels = address & 2 ? (old & ~0xffff) | value : (old & 0xffff) | (value << 16);
    if (pixels !== old) {
      this.view.setUint16(address, value);
      this.setRow(row, pixels);
      this.namesChanged = true;
    }
    const offset = address - this.settings.spriteTable;
    if (offset >= 0 && offset < MAX_SPRITES * SPRITE_BYTES) this.cacheSpriteWord(offset, value);
  }

  writeVramByte(address: number, value: number): void {
    const word = this.view.getUint16(address & ~1);
    const changed = address & 1 ? (word & 0xff00) | value : (word & 0xff) | (value << 8);
    this.writeVramWord(address & ~1, changed);
  }

  writeColour(index: number, value: number): void {
    if (this.cram[index] === (value & 0xeee)) return;
    this.cram[index] = value & 0xeee;
    this.coloursChanged = true;
  }

  /** Brings all that is derived up to date, after the arrays were overwritten. */
  refresh(): void {
    this.settings = decodeRegisters(this.registers);
    for (let row = 0; row < TILE_ROWS; row++) this.setRow(row, this.view.getInt32(row << 2));
    this.spritesChanged = this.namesChanged = this.coloursChanged = true;
  }

  private setRow(row: number, pixels: number): void {
    this.tileRows[row] = pixels;
    this.tileRows[row + TILE_ROWS] = mirror(pixels);
  }

  private cacheSpriteWord(offset: number, value: number): void {
    const sprite = offset >> 3;
    if (offset & 4 || (sprite >= 64 && !this.settings.h40)) return;
    const index = sprite * 2 + ((offset >> 1) & 1);
    if (this.spriteCache[index] === value) return;
    this.spriteCache[index] = value;
    this.spritesChanged = true;
  }
}
