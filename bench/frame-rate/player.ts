/** What the page of each emulator offers to the benchmark, as `window.player`. */
export interface Player {
  /** Runs a frame for each entry, with those `Button` bits held. Gives the number of pictures made. */
  play(pads: number[]): Promise<number>;
}

declare global {
  interface Window {
    player: Player;
  }
}
