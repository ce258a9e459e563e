import { ANGLE, DISTANCE } from '../angles/terms.ts';
import { Readout } from '../kit/index.ts';
import { inDegrees } from './map.ts';

/** What `MapAngle` left in d0 and d1. */
export function Answer({ d0, d1 }: { d0: number; d1: number }) {
  const unit = d0 < 0 ? ' = none'.padEnd(9) : inDegrees(d0);
  return (
    <>
      <Readout label="Byte angle" value={d0} unit={unit} width={3} {...ANGLE} />
      <Readout label="Distance" value={d1} unit=" px" width={5} {...DISTANCE} />
    </>
  );
}
