import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import { useFigure } from '../figure/context.ts';
import { type Bitmap, cropBitmap } from './bitmap.ts';
import { type Box, Stage } from './Stage.tsx';

export interface PictureProps {
  /** What it shows, for a reader who cannot see it. */
  label: string;
  bitmap: Bitmap;
  crop?: Box;
  /** The largest magnification. The picture takes the largest whole number that fits. */
  scale?: number;
  /** Pixels are still to come: let the build's picture show through the gaps. */
  unfinished?: boolean;
  /** Change this when `bitmap` is the same object with new pixels in it. */
  version?: unknown;
  /** SVG drawn over the picture, in the bitmap's own coordinates. */
  children?: ComponentChildren;
}

function paint(canvas: HTMLCanvasElement, { pixels, width, height }: Bitmap, box: Box): void {
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, width * height * 4);
  canvas.getContext('2d')?.putImageData(new ImageData(bytes, width, height), -box.x, -box.y);
}

/** Crisp pixels: a PNG made by the build, and a canvas in its place once the figure is live. */
export function Picture(props: PictureProps) {
  const { label, bitmap, crop, scale = 2, unfinished, version, children } = props;
  const box = crop ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
  const size = { width: box.width, height: box.height };
  const { hydrated } = useFigure();
  const canvas = useRef<HTMLCanvasElement>(null);
  // The still's address is known only to the page that the build wrote.
  const hasStill = useRef(!hydrated.peek());
  hasStill.current &&= !hydrated.value || !!unfinished;

  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, bitmap, box);
  }, [version ?? {}, box.x, box.y, box.width, box.height]);

  return (
    <div class="picture" style={{ '--width': box.width, '--height': box.height, '--scale': scale }}>
      {hasStill.current && (
        <img src={server?.saveStill(cropBitmap(bitmap, box))} alt="" loading="lazy" {...size} />
      )}
      <canvas ref={canvas} role="img" aria-label={label} {...size} />
      {children && (
        <Stage label={`${label}: overlay`} {...box} scale={scale}>
          {children}
        </Stage>
      )}
    </div>
  );
}
