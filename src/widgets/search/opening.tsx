import { AimConsole, useAim } from '../angles/AimConsole.tsx';
import { Line, ORIGIN, pair, xy } from '../angles/drawing.tsx';
import { ANGLE, ENEMY } from '../angles/terms.ts';
import { figure, Readout, Row } from '../kit/index.ts';

export const Aiming = figure(() => {
  const aim = useAim({ method: 'AIM_SEARCH' });
  const vector = { x: aim.scene.read('AimDx.sw'), y: aim.scene.read('AimDy.sw') };
  return (
    <>
      <AimConsole aim={aim}>
        <g transform={`translate(${xy(aim.player.value)})`}>
          <Line through={[ORIGIN, { x: vector.x, y: 0 }, vector]} kind="line dashed" {...ENEMY} />
        </g>
      </AimConsole>
      <Row>
        <Readout label="Vector" value={pair(vector)} width={10} {...ENEMY} />
        <Readout label="Angle" value={aim.answer} unit="°" width={3} {...ANGLE} />
      </Row>
    </>
  );
});
