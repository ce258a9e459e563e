// Where the peeled layers lie. Lengths are pixels of the console's screen, from the frame's centre.

const SCREEN = { width: 320, height: 224 };
/** The frame round the stack. machine.css gives it the same shape. */
const FRAME = { width: 320, height: 272 };
/** How the stack looks when it is fully open. */
const OPEN = { width: 252, squash: 0.4, gap: 42, left: 28 };

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;

/** `open` goes from 0, flat and face on, to 1. There is no perspective, so a 2D transform serves. */
export function viewOf(open: number, turnDegrees: number, count: number) {
  const mix = (flat: number, apart: number) => flat + (apart - flat) * open;
  const degrees = turnDegrees * open;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const turnedWidth = SCREEN.width * cos + SCREEN.height * Math.abs(sin);
  const scale = mix(SCREEN.width, OPEN.width) / turnedWidth;
  const squash = scale * mix(1, OPEN.squash);
  const x = -OPEN.left * open;
  const y = (index: number) => ((count - 1) / 2 - index) * OPEN.gap * open;
  // The corner that is furthest to the right.
  const cornerY = (SCREEN.width * sin + SCREEN.height * cos * (sin > 0 ? -1 : 1)) / 2;
  return {
    sheet: (index: number) =>
      `translate(${percent(x, SCREEN.width)}, ${percent(y(index), SCREEN.height)}) ` +
      `scale(${scale.toFixed(4)}, ${squash.toFixed(4)}) rotate(${degrees.toFixed(2)}deg)`,
    corner: (index: number) => ({
      left: percent(FRAME.width / 2 + x + (scale * turnedWidth) / 2, FRAME.width),
      top: percent(FRAME.height / 2 + y(index) + squash * cornerY, FRAME.height),
    }),
  };
}
