/** The package's library. All of it runs in browsers too. docs/library.md is the manual. */
export * from './asm/index.ts';
export * from './emu/index.ts';
export * from './emu/inspect/index.ts';
export { addressNames, disassemble, type Disassembly } from './emu/m68k/disassemble.ts';
export {
  call,
  Caller,
  type CallInput,
  type CallOptions,
  type CallResult,
} from './cartridge/call.ts';
export { type Cartridge, symbol } from './cartridge/cartridge.ts';
export type { Fault } from './cartridge/fault.ts';
export { build } from './cartridge/standalone.ts';
export { type Domain, sweep, type Sweep } from './cartridge/sweep.ts';
export { trace, type Trace } from './cartridge/trace.ts';
