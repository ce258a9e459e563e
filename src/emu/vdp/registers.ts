/** The VDP's 24 write-only registers, and what their bits mean in Mode 5. */

export const Register = {
  mode1: 0,
  mode2: 1,
  planeA: 2,
  window: 3,
  planeB: 4,
  spriteTable: 5,
  backdrop: 7,
  lineInterval: 10,
  mode3: 11,
  mode4: 12,
  scrollTable: 13,
  increment: 15,
  planeSize: 16,
  windowX: 17,
  windowY: 18,
  dmaLengthLow: 19,
  dmaLengthHigh: 20,
  dmaSourceLow: 21,
  dmaSourceMiddle: 22,
  dmaSourceHigh: 23,
} as const;

export const REGISTER_COUNT = 24;

/** The registers as named settings. They are read far more often than written, so decoded once. */
export type Settings = ReturnType<typeof decodeRegisters>;

/** Horizontal scroll is looked up by line, with these bits of the line number, in each mode. */
const SCROLL_LINE_MASKS = [0x00, 0x07, 0xf8, 0xff];
const PLANE_COLUMNS = [32, 64, 32, 128];

export function decodeRegisters(registers: Uint8Array) {
  const bit = (register: number, index: number) => (registers[register] & (1 << index)) !== 0;
  const h40 = bit(Register.mode4, 0);
  const widthCode = registers[Register.planeSize] & 3;
  const heightCode = (registers[Register.planeSize] >> 4) & 3;
  return {
    latchCounter: bit(Register.mode1, 1),
    lineInterrupt: bit(Register.mode1, 4),
    blankLeftColumn: bit(Register.mode1, 5),
    mode5: bit(Register.mode2, 2),
    v30: bit(Register.mode2, 3),
    dma: bit(Register.mode2, 4),
    frameInterrupt: bit(Register.mode2, 5),
    display: bit(Register.mode2, 6),
    columnScroll: bit(Register.mode3, 2),
    scrollLineMask: SCROLL_LINE_MASKS[registers[Register.mode3] & 3],
    h40,
    shadowHighlight: bit(Register.mode4, 3),

    planeA: (registers[Register.planeA] & 0x38) << 10,
    planeB: (registers[Register.planeB] & 0x07) << 13,
    // The two tables that grow in H40 lose their lowest address bit.
    window: (registers[Register.window] & (h40 ? 0x3c : 0x3e)) << 10,
    spriteTable: (registers[Register.spriteTable] & (h40 ? 0x7e : 0x7f)) << 9,
    scrollTable: (registers[Register.scrollTable] & 0x3f) << 10,

    planeColumns: PLANE_COLUMNS[widthCode],
    // Width code 2 is prohibited: the hardware repeats the first row.
    planeRows: widthCode === 2 ? 1 : 32 + heightCode * 32,
    windowColumns: h40 ? 64 : 32,
    /** The window lies to one side of a vertical edge (in 16 pixels) and a horizontal one (in 8). */
    windowEdgeX: registers[Register.windowX] & 0x1f,
    windowRight: bit(Register.windowX, 7),
    windowEdgeY: registers[Register.windowY] & 0x1f,
    windowBelow: bit(Register.windowY, 7),

    backdrop: registers[Register.backdrop] & 0x3f,
  };
}

/** The registers that `decodeRegisters` reads, a bit each. The rest change with every transfer. */
export const SETTINGS_REGISTERS = 0b111_0011_1000_1011_1111;
