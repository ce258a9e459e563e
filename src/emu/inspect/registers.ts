/** The VDP's registers in words. */
import { hexAddress } from '../conditions.ts';
import { dmaKind } from '../vdp/dma.ts';
import type { VideoMemory } from '../vdp/memory.ts';
import { Register } from '../vdp/registers.ts';

export interface RegisterDescription {
  index: number;
  name: string;
  value: number;
  meaning: string;
}

const onOff = (name: string, on: boolean) => `${name} ${on ? 'on' : 'off'}`;
const inVram = (address: number) => `at ${hexAddress(address, 4)}`;
const SCROLL_MODES = ['the whole screen', 'line, repeating the first 8', 'row of 8 lines', 'line'];

/** The registers that do something in Mode 5. */
export function describeRegisters({ registers, settings: s }: VideoMemory): RegisterDescription[] {
  const pair = (low: number) => registers[low] | (registers[low + 1] << 8);
  const kind = dmaKind(registers);
  const bank = (registers[Register.dmaSourceHigh] & 0x7f) << 17;
  const source = {
    transfer: `from ${hexAddress(bank | (pair(Register.dmaSourceLow) << 1))}`,
    copy: `from VRAM ${hexAddress(pair(Register.dmaSourceLow), 4)}`,
    fill: 'not used by a fill',
  }[kind];
  const length = `${pair(Register.dmaLengthLow) || 0x10000} ${kind === 'transfer' ? 'words' : 'bytes'}`;

  const meanings: Record<keyof typeof Register, [name: string, ...meaning: string[]]> = {
    mode1: [
      'Mode 1',
      onOff('line interrupt', s.lineInterrupt),
      onOff('counter latch', s.latchCounter),
      onOff('left column', !s.blankLeftColumn),
    ],
    mode2: [
      'Mode 2',
      onOff('display', s.display),
      onOff('frame interrupt', s.frameInterrupt),
      onOff('DMA', s.dma),
      s.v30 ? '240 lines (PAL only)' : '224 lines',
      s.mode5 ? 'Mode 5' : 'Master System mode (not emulated)',
    ],
    planeA: ['Plane A', inVram(s.planeA)],
    window: ['Window', inVram(s.window)],
    planeB: ['Plane B', inVram(s.planeB)],
    spriteTable: ['Sprite table', inVram(s.spriteTable)],
    backdrop: ['Backdrop', `palette ${s.backdrop >> 4}`, `colour ${s.backdrop & 15}`],
    lineInterval: ['Line interrupt', `after each run of ${registers[Register.lineInterval] + 1}`],
    mode3: [
      'Mode 3',
      `sideways scroll by ${SCROLL_MODES[registers[Register.mode3] & 3]}`,
      `vertical scroll by ${s.columnScroll ? 'column of 16 pixels' : 'the whole screen'}`,
    ],
    mode4: [
      'Mode 4',
      `${s.h40 ? 320 : 256} pixels wide`,
      onOff('shadow/highlight', s.shadowHighlight),
    ],
    scrollTable: ['Scroll table', inVram(s.scrollTable)],
    increment: ['Increment', `add ${registers[Register.increment]} after each access`],
    planeSize: ['Plane size', `${s.planeColumns} × ${s.planeRows} tiles`],
    windowX: ['Window x', `${s.windowRight ? 'right' : 'left'} of x = ${s.windowEdgeX * 16}`],
    windowY: ['Window y', `${s.windowBelow ? 'below' : 'above'} y = ${s.windowEdgeY * 8}`],
    dmaLengthLow: ['DMA length, low', length],
    dmaLengthHigh: ['DMA length, high', length],
    dmaSourceLow: ['DMA source, low', source],
    dmaSourceMiddle: ['DMA source, middle', source],
    dmaSourceHigh: ['DMA source, high', kind, source],
  };
  return Object.entries(Register).map(([key, index]) => {
    const [name, ...meaning] = meanings[key as keyof typeof Register];
    return { index, name, value: registers[index], meaning: meaning.join(', ') };
  });
}
