import { AimConsole, useAim } from '../angles/AimConsole.tsx';
import { figure, Row } from '../kit/index.ts';
import { Answer } from './Answer.tsx';

export const Aiming = figure(() => {
  const aim = useAim({ method: 'AIM_MAP' });
  return (
    <>
      <AimConsole aim={aim} />
      <Row>
        <Answer d0={aim.answer} d1={aim.scene.read('AimDistance.sw')} />
      </Row>
    </>
  );
});
