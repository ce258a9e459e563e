/** Three-button pads, and scripts that press them. */

/** In the order that games usually gather them: `SACBRLDU`. */
export const Button = {
  up: 0x01,
  down: 0x02,
  left: 0x04,
  right: 0x08,
  b: 0x10,
  c: 0x20,
  a: 0x40,
  start: 0x80,
} as const;

/** A script's letter for each bit of `Button`, lowest first. */
const LETTERS = 'UDLRBCAS';

/**
 * The six wires from a pad, low when pressed. They cannot carry eight buttons, so the console's
 * select line chooses: `CBRLDU` while it is high, and `SA00DU` while it is low.
 */
export function padWires(buttons: number, select: boolean): number {
  const pressed = select ? buttons : ((buttons >> 2) & 0x30) | 0x0c | (buttons & 0x03);
  return ~pressed & 0x3f;
}

/** Buttons held from one frame to another, both included. The first frame is 1. */
export interface PadPress {
  from: number;
  to: number;
  buttons: number;
}

/** Reads a script such as `50-59:R,70-70:AS`; `70:AS` will do. Throws, naming the faulty part. */
export function parsePadScript(script: string): PadPress[] {
  const parts = script.split(',').map((part) => part.trim());
  return parts.filter((part) => part !== '').map(parsePress);
}

function parsePress(text: string): PadPress {
  const fault = (cause: string) => new Error(`Pad script "${text}": ${cause}.`);
  const match = /^(\d+)\s*(?:-\s*(\d+)\s*)?:\s*(\w+)$/.exec(text);
  if (!match) throw fault('expected frames and buttons, such as 50-59:R');
  const from = Number(match[1]);
  const to = Number(match[2] ?? from);
  if (to < from) throw fault('it ends before it starts');
  let buttons = 0;
  for (const letter of match[3].toUpperCase()) {
    if (!LETTERS.includes(letter)) throw fault(`${letter} is not one of the buttons UDLRABCS`);
    buttons |= 1 << LETTERS.indexOf(letter);
  }
  return { from, to, buttons };
}

/** What a script holds during a frame. Before `runFrame`, that frame is `machine.frame + 1`. */
export function buttonsAt(script: readonly PadPress[], frame: number): number {
  let held = 0;
  for (const { from, to, buttons } of script) if (frame >= from && frame <= to) held |= buttons;
  return held;
}
