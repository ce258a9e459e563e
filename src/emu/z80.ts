/**
 * The sound side as the 68000 sees it: 8 kB of RAM, and the handshake to borrow its bus. There is
 * no Z80, so a program that waits for a sound driver's reply waits for ever. That is noticed here,
 * so that a debugger can say so.
 */

const RAM_BYTES = 0x2000;
const SOUND_CHIP = 0x4000;
const SOUND_CHIP_END = 0x6000;
export const Z80_BUS_REQUEST = 0xa11100;
export const Z80_RESET = 0xa11200;

/** A driver's client asks once or twice a frame. Asking this often, for this long, is waiting. */
const POLLS_PER_FRAME = 8;
const WAITING_FRAMES = 30;

export class Z80Bus {
  readonly ram = new Uint8Array(RAM_BYTES);
  readonly state = {
    requested: false,
    inReset: true,
    polledAddress: 0,
    polls: 0,
    framesPolling: 0,
  };

  /** A Z80 that is held in reset never answers the request. */
  private get granted(): boolean {
    return this.state.requested && !this.state.inReset;
  }

  /** The address that the program has long been polling in vain, if any. */
  get awaitedAddress(): number | undefined {
    return this.state.framesPolling >= WAITING_FRAMES ? this.state.polledAddress : undefined;
  }

  /** The low bit is 0 once the bus is the 68000's. */
  readBusy(): number {
    if (this.state.requested && !this.granted) this.notePoll(Z80_BUS_REQUEST);
    return this.granted ? 0 : 1;
  }

  read(address: number): number {
    const offset = address & 0x7fff;
    if (!this.granted || offset >= SOUND_CHIP_END) return 0xff;
    // The FM chip's status: never busy.
    if (offset >= SOUND_CHIP) return 0;
    this.notePoll(address);
    return this.ram[offset % RAM_BYTES];
  }

  write(address: number, value: number): void {
    const offset = address & 0x7fff;
    if (!this.granted || offset >= SOUND_CHIP) return;
    if (this.ram[offset % RAM_BYTES] !== value) this.state.polls = 0;
    this.ram[offset % RAM_BYTES] = value;
  }

  endFrame(): void {
    const { state } = this;
    state.framesPolling = state.polls >= POLLS_PER_FRAME ? state.framesPolling + 1 : 0;
    state.polls = 0;
  }

  private notePoll(address: number): void {
    this.state.polledAddress = address;
    this.state.polls++;
  }
}
