// What one parameter of a method buys: its error along a quarter circle.
import { useMemo } from 'preact/hooks';
import { Caller } from '../../cartridge/call.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { exactAngle } from '../../cartridge/exact.ts';
import { sizeOf, summarise } from '../../cartridge/measure.ts';
import { DEFAULT_PARAMETERS } from '../../cartridge/parameters.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { checked, clamp, decimal, figure, look, onCircle, range, Readout } from '../kit/index.ts';
import { Row, Slider, Stage, useCartridge, useSetting } from '../kit/index.ts';
import { CORDIC, DIVISION, LOGS } from './methods.ts';
import { missOf } from './survey.ts';

const DIALS = {
  divideBits: { method: DIVISION, label: 'Bits of slope', choices: [3, 4, 5, 6, 7, 8] },
  logSteps: { method: LOGS, label: 'Steps a doubling', choices: [4, 8, 16, 32, 52, 128, 256] },
  cordicSteps: { method: CORDIC, label: 'Turns', choices: [4, 5, 6, 7, 8, 9, 10, 11, 12] },
};

const RADIUS = 440;
/** Every quarter of a degree, to the nearest pixel. */
const ARC = range(361).map((quarters) => {
  const { x, y } = onCircle(quarters / 4, RADIUS);
  return { d0: Math.round(x), d1: Math.round(y) };
});
/** Half a step of a byte angle, in degrees. */
const ROUNDING = 180 / 256;
const PLOT = { width: 280, reach: 4, perDegree: 15 };

function alongTheArc(cartridge: Cartridge, routine: string) {
  const caller = new Caller(cartridge, routine);
  const calls = ARC.map((input) => checked(cartridge, caller.call(input)));
  const misses = calls.map(({ d0 }, at) => missOf(ARC[at].d0, ARC[at].d1, d0));
  return { misses, cycles: summarise(calls.map(({ cycles }) => cycles)).mean };
}

export const Precision = figure(({ of: parameter }: { of: keyof typeof DIALS }) => {
  const { method, label, choices } = DIALS[parameter];
  const setting = useSetting('precision', DEFAULT_PARAMETERS[parameter], { choices });
  const cartridge = useCartridge({
    parameters: { [parameter]: setting.value },
    routines: [method.routine],
  });
  const { misses, cycles } = useMemo(() => alongTheArc(cartridge, method.routine), [cartridge]);
  const across = (degrees: number) => (degrees * PLOT.width) / 90;
  const down = (miss: number) => -clamp(miss, -1.1 * PLOT.reach, 1.1 * PLOT.reach) * PLOT.perDegree;
  const line = misses.map((miss, at) => ({
    x: across(exactAngle(ARC[at].d0, ARC[at].d1)),
    y: down(miss),
  }));
  return (
    <>
      <Stage
        label="Error by true angle, from 0 to 90 degrees"
        x={-30}
        y={-82}
        width={322}
        height={180}
        scale={1.6}
      >
        <g data-tone="muted">
          <rect class="tint" y={down(ROUNDING)} width={PLOT.width} height={-2 * down(ROUNDING)} />
          {[-4, -2, 0, 2, 4].map((miss) => (
            <g key={miss}>
              <path class="guide" opacity={0.3} d={`M0 ${down(miss)}H${PLOT.width}`} />
              <text x={-6} y={down(miss) + 3} text-anchor="end">
                {decimal(miss)}°
              </text>
            </g>
          ))}
          {[0, 15, 30, 45, 60, 75, 90].map((degrees) => (
            <text key={degrees} x={across(degrees).toFixed(1)} y={79} text-anchor="middle">
              {degrees}°
            </text>
          ))}
          <text x={-26} y={-72}>
            Error
          </text>
          <text x={PLOT.width / 2} y={94} text-anchor="middle">
            True angle, {RADIUS} pixels away
          </text>
        </g>
        <path class="line" style={{ strokeWidth: 1.25 }} d={pathOf(line)} {...look(method.look)} />
      </Stage>
      <Slider label={label} bind={setting} {...method.look} />
      <Row>
        <Readout
          label="Worst here"
          value={summarise(misses.map(Math.abs)).worst}
          places={2}
          unit="°"
        />
        <Readout label="Mean cycles" value={cycles} />
        <Readout label="Bytes" value={sizeOf(cartridge, method.routine).total} />
      </Row>
    </>
  );
});
