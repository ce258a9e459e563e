// The reader's pad: keys, on-screen buttons and a gamepad, gathered into one byte.
import { Button } from '../../../emu/pads.ts';

/** By position on the keyboard, so that A, B and C sit side by side in any layout. */
export const KEYS: Record<string, number> = {
  ArrowUp: Button.up,
  ArrowDown: Button.down,
  ArrowLeft: Button.left,
  ArrowRight: Button.right,
  KeyZ: Button.a,
  KeyX: Button.b,
  KeyC: Button.c,
  Space: Button.a,
  Enter: Button.start,
};

/** By index in the standard gamepad layout. */
const GAMEPAD_BUTTONS = [
  [2, Button.a],
  [0, Button.b],
  [1, Button.c],
  [9, Button.start],
  [12, Button.up],
  [13, Button.down],
  [14, Button.left],
  [15, Button.right],
] as const;

/** The directions of a stick or thumb at (x, y), each from −1 to 1. */
export const directionsAt = (x: number, y: number, deadZone = 0.4) =>
  (x < -deadZone ? Button.left : x > deadZone ? Button.right : 0) |
  (y < -deadZone ? Button.up : y > deadZone ? Button.down : 0);

function gamepadButtons(): number {
  let held = 0;
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    if (!gamepad) continue;
    for (const [index, bit] of GAMEPAD_BUTTONS) if (gamepad.buttons[index]?.pressed) held |= bit;
    held |= directionsAt(gamepad.axes[0] ?? 0, gamepad.axes[1] ?? 0);
  }
  return held;
}

export class Pad {
  /** Whether a gamepad works this pad. */
  listening = false;
  private readonly sources = new Map<string, number>();
  /** A tap shorter than a frame still counts for one. */
  private tapped = 0;
  private taken = false;

  /** Says what one key or finger is holding. */
  hold(source: string, buttons: number): void {
    this.sources.set(source, buttons);
    this.tapped |= buttons;
  }

  letGo(): void {
    this.sources.clear();
  }

  /** Hands the pad back to the scene's script. */
  release(): void {
    this.letGo();
    this.tapped = 0;
    this.taken = false;
  }

  /** The buttons for the next frame; undefined until the reader has pressed one. */
  poll(): number | undefined {
    let held = this.tapped | (this.listening ? gamepadButtons() : 0);
    for (const buttons of this.sources.values()) held |= buttons;
    this.tapped = 0;
    this.taken ||= held !== 0;
    return this.taken ? held : undefined;
  }
}
