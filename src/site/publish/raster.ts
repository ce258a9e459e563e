import { encode } from 'fast-png';

/** A picture made of filled rectangles, which is all that icons and link previews need. */
export class Raster {
  readonly width: number;
  readonly height: number;
  private readonly data: Buffer;

  constructor(width: number, height: number, background: string) {
    this.width = width;
    this.height = height;
    this.data = Buffer.alloc(width * height * 3, background.slice(1), 'hex');
  }

  /** `colour` is `#rrggbb`. */
  square(left: number, top: number, size: number, colour: string): void {
    for (let y = top; y < top + size; y++) {
      const start = (y * this.width + left) * 3;
      this.data.fill(colour.slice(1), start, start + size * 3, 'hex');
    }
  }

  /** Draws rows of characters, each in the colour that `inks` gives it, or not at all. */
  stamp(
    rows: string[],
    left: number,
    top: number,
    scale: number,
    inks: Partial<Record<string, string>>,
  ): void {
    rows.forEach((row, y) =>
      [...row].forEach((cell, x) => {
        const colour = inks[cell];
        if (colour) this.square(left + x * scale, top + y * scale, scale, colour);
      }),
    );
  }

  png(): Uint8Array<ArrayBuffer> {
    const { width, height, data } = this;
    return new Uint8Array(encode({ width, height, data, channels: 3 }));
  }
}
