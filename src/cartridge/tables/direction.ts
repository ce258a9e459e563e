import type { TrickParameters } from '../parameters.ts';
import { tabulate, TURN } from './pack.ts';

/** The flip bits of a sprite's tile word. */
export const FLIP_X = 0x0800;
export const FLIP_Y = 0x1000;

type RadarParameters = Pick<TrickParameters, 'radarWidth' | 'radarHeight' | 'radarInset'>;

/** For each byte angle, the x and y at which a ray from the centre meets the inset frame. */
export function radarTable({ radarWidth, radarHeight, radarInset }: RadarParameters): number[] {
  const [centreX, centreY] = [radarWidth / 2, radarHeight / 2];
  return tabulate(256, (byteAngle) => {
    const x = Math.cos((byteAngle / 256) * TURN);
    const y = Math.sin((byteAngle / 256) * TURN);
    const toSide = (centreX - radarInset) / Math.abs(x);
    const toTopOrBottom = (centreY - radarInset) / Math.abs(y);
    const reach = Math.min(toSide, toTopOrBottom);
    return [Math.round(centreX + x * reach), Math.round(centreY + y * reach)];
  }).flat();
}

type FacingParameters = Pick<TrickParameters, 'facingFrames' | 'facingFlips'>;

/** For each sector, its flip bits plus the number of its stored picture. */
export function facingTable({ facingFrames, facingFlips }: FacingParameters): number[] {
  const quarter = facingFrames / 4;
  return tabulate(facingFrames, (sector) => {
    if (!facingFlips || sector <= quarter) return sector;
    if (sector <= 2 * quarter) return FLIP_X | (2 * quarter - sector);
    if (sector < 3 * quarter) return FLIP_X | FLIP_Y | (sector - 2 * quarter);
    return FLIP_Y | (facingFrames - sector);
  });
}
