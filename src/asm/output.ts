/** The flat binary being built. A byte's offset in it is its address, except inside `obj`. */
import { FatalError, LIMITS, hex, inMebibytes } from './errors.ts';

/** The console's RAM starts here. `ds` can lay out variables in it, and adds nothing to the file. */
const RAM_START = 0xe00000;

export class Output {
  offset = 0;
  /** Added to the offset for code that will be copied elsewhere before it runs. */
  relocation = 0;
  private length = 0;
  private bytes = new Uint8Array(0x10000);
  private taken = new Uint8Array(0x10000);

  get address(): number {
    return this.offset + this.relocation;
  }

  get inRam(): boolean {
    return this.offset >= RAM_START;
  }

  /** Claims the next bytes, which start as zeros, and returns their offset. */
  reserve(count: number): number {
    const start = this.offset;
    const end = start + count;
    if (count === 0) return start;
    if (end > this.bytes.length) this.grow(end);
    // Only `org` leads back among bytes that may be taken.
    const clash = start < this.length ? this.taken.subarray(start, end).indexOf(1) : -1;
    if (clash >= 0) {
      throw new FatalError(`this would overwrite what is at ${hex(start + clash)}; check "org"`);
    }
    this.taken.fill(1, start, end);
    this.offset = end;
    if (end > this.length) this.length = end;
    return start;
  }

  skip(count: number): void {
    if (this.inRam) this.offset += count;
    else this.reserve(count);
  }

  private grow(end: number): void {
    if (end > LIMITS.outputBytes) {
      const limit = inMebibytes(LIMITS.outputBytes);
      throw new FatalError(`the output would reach ${hex(end)}, past the limit of ${limit}`);
    }
    const enlarged = (old: Uint8Array) => {
      const array = new Uint8Array(Math.min(2 * end, LIMITS.outputBytes));
      array.set(old);
      return array;
    };
    this.bytes = enlarged(this.bytes);
    this.taken = enlarged(this.taken);
  }

  /** Stores a value in bytes already reserved, high byte first. */
  put(offset: number, width: number, value: number): void {
    for (let i = width - 1; i >= 0; i--, value >>= 8) this.bytes[offset + i] = value;
  }

  append(bytes: Uint8Array): void {
    const start = this.reserve(bytes.length);
    if (bytes.length > 0) this.bytes.set(bytes, start);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length);
  }
}
