// Runs a routine on every input of a domain, a chunk at a time, into typed arrays.

import { Caller, MAX_CYCLES, PRESERVED, wordInJunk } from './call.ts';
import { type Cartridge, symbol } from './cartridge.ts';
import type { Fault } from './fault.ts';

/** From `from` to `to`, both included. */
export interface Span {
  from: number;
  to: number;
  step?: number;
}

/** Every pair of inputs, in rows: d0 changes fastest. Without a span, d1 is 0. */
export interface Domain {
  d0: Span;
  d1?: Span;
}

export interface WordInput {
  d0: number;
  d1: number;
}

const ONLY_ZERO = { from: 0, to: 0 };
const countOf = ({ from, to, step = 1 }: Span) => Math.max(0, Math.floor((to - from) / step) + 1);
const valueOf = (span: Span, index: number) => span.from + index * (span.step ?? 1);

export class Sweep {
  readonly routine: string;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** The results, by input number. */
  readonly d0: Int16Array;
  readonly d1: Int16Array;
  readonly cycles: Uint32Array;
  /** How many inputs have their results. */
  done = 0;
  /** A sweep ends at its first fault. Changing d2-d7 or a2-a6 counts as one. */
  fault: (Fault & { input: WordInput }) | undefined = undefined;

  private readonly cartridge: Cartridge;
  private readonly caller: Caller;
  private readonly domain: Required<Domain>;
  private readonly maxCycles: number;

  constructor(cartridge: Cartridge, routine: string, domain: Domain, maxCycles = MAX_CYCLES) {
    this.cartridge = cartridge;
    this.routine = routine;
    this.caller = new Caller(cartridge, routine);
    this.domain = { d0: domain.d0, d1: domain.d1 ?? ONLY_ZERO };
    this.maxCycles = maxCycles;
    this.width = countOf(this.domain.d0);
    this.height = countOf(this.domain.d1);
    this.size = this.width * this.height;
    this.d0 = new Int16Array(this.size);
    this.d1 = new Int16Array(this.size);
    this.cycles = new Uint32Array(this.size);
  }

  get finished(): boolean {
    return this.done === this.size || this.fault !== undefined;
  }

  inputD0(index: number): number {
    return valueOf(this.domain.d0, index % this.width);
  }

  inputD1(index: number): number {
    return valueOf(this.domain.d1, Math.floor(index / this.width));
  }

  input(index: number): WordInput {
    return { d0: this.inputD0(index), d1: this.inputD1(index) };
  }

  /** Runs more inputs, until they have taken `cycleBudget` cycles of the 68000 or none is left. */
  run(cycleBudget = Infinity): this {
    const { caller } = this;
    const { d } = caller.cpu;
    for (let spent = 0; spent < cycleBudget && !this.finished;) {
      const index = this.done;
      const cycles = caller.callWords(this.inputD0(index), this.inputD1(index), this.maxCycles);
      if (cycles < 0) {
        this.fault = this.explain(this.input(index));
        break;
      }
      this.d0[index] = d[0];
      this.d1[index] = d[1];
      this.cycles[index] = cycles;
      this.done++;
      spent += cycles;
    }
    return this;
  }

  /** Makes the failed call again, slowly, to find the instruction at fault. */
  private explain(input: WordInput): Fault & { input: WordInput } {
    const { fault, changed } = this.caller.call(
      { d0: wordInJunk(input.d0), d1: wordInJunk(input.d1) },
      { junk: true, maxCycles: this.maxCycles },
    );
    if (fault) return { ...fault, input };
    const address = symbol(this.cartridge, this.routine);
    const lost = changed.filter((name) => PRESERVED.includes(name)).join(', ');
    if (!lost) {
      const message = 'The routine failed, but not when run again. Does it keep something in RAM?';
      return { kind: 'exception', address, message, input };
    }
    const message = `The routine changes ${lost}. Only d0, d1, a0 and a1 may change.`;
    return { kind: 'changed-register', address, message, input };
  }
}

/** A whole sweep, at once. */
export const sweep = (cartridge: Cartridge, routine: string, domain: Domain): Sweep =>
  new Sweep(cartridge, routine, domain).run();
