// What a facing routine answers for each of the 256 angles.
import { useMemo } from 'preact/hooks';
import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { angleBetween, byteAngleToDegrees, facingAngle } from '../../cartridge/exact.ts';
import { sweep } from '../../cartridge/sweep.ts';
import { checked, range } from '../kit/index.ts';

export interface Pose {
  picture: number;
  flips: number;
}

export function usePoses(cartridge: Cartridge, routine = 'FacingFrame') {
  return useMemo(() => {
    const { d0, d1 } = checked(cartridge, sweep(cartridge, routine, { d0: { from: 0, to: 255 } }));
    return range(256).map((angle) => {
      const [picture, flips] = [d0[angle], d1[angle]];
      const degrees = facingAngle(picture, flips, symbol(cartridge, 'FACING_FRAMES'));
      const error = angleBetween(byteAngleToDegrees(angle), degrees);
      return { angle, picture, flips, degrees, error };
    });
  }, [cartridge, routine]);
}

export type Poses = ReturnType<typeof usePoses>;

export const worstError = (poses: Poses) => Math.max(...poses.map(({ error }) => Math.abs(error)));

export const storedPictures = (poses: Poses) => new Set(poses.map(({ picture }) => picture)).size;

/** The run of angles round `angle` that share its pose. `to` is the first that does not. */
export function sectorAround(poses: Poses, angle: number) {
  const shares = (other: number) => poses[other & 255].degrees === poses[angle].degrees;
  const reach = (way: number) => range(128).find((steps) => !shares(angle + way * steps)) ?? 64;
  return { from: angle - reach(-1) + 1, to: angle + reach(1) };
}
