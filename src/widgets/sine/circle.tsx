// From an angle to a vector: what the table holds, why a quarter will do, and the fold.
import { useMemo } from 'preact/hooks';
import { Arc, Arrow, pathOf } from '../drawing/shapes.tsx';
import { AngleHandle, binding, Columns, figure, Handle, look, Note } from '../kit/index.ts';
import { type Point, Readout, Row, Slider, Stack, Stage, useCall } from '../kit/index.ts';
import { useCartridge, useMarkedLines, useSetting, useTrace } from '../kit/index.ts';
import { Dial, Fixed, ONE, onDial, RADIUS, Sides } from './drawing.tsx';
import { TableWindow } from './drawing.tsx';
import './sine.css';
import { rowRead, tableRow, wholeTurn } from './table.ts';
import { ANGLE, COSINE, ROW, SINE } from './terms.ts';

export const useAngle = (initial: number) => useSetting('angle', initial, { min: 0, max: 359 });

export const Heading = figure(() => {
  const angle = useAngle(30);
  const result = useCall('SinCos', { d0: angle.value });
  const tip = onDial(result);
  return (
    <Columns>
      <Dial label="An angle, and the steps across and down that it stands for">
        <Arc to={angle.value} radius={22} {...ANGLE} />
        <Sides to={tip} />
        <Arrow to={tip} />
        <AngleHandle label="Angle" bind={angle} radius={RADIUS + 6} {...ANGLE} />
      </Dial>
      <Stack>
        <Readout label="Angle" value={angle.value} unit="°" width={3} {...ANGLE} />
        <Readout label="Across: cosine" value={result.d0 / ONE} places={3} {...COSINE} />
        <Readout label="Down: sine" value={result.d1 / ONE} places={3} {...SINE} />
      </Stack>
    </Columns>
  );
});

/** Units of the wave's stage: for a degree, and for 1.0. */
const WAVE = { x: 0.8, y: 56 };
const onWave = (degrees: number, raw: number): Point => ({
  x: degrees * WAVE.x,
  y: (-raw / ONE) * WAVE.y,
});

export const Waves = figure(() => {
  const row = useSetting('row', 20, { min: 0, max: 89 });
  const cartridge = useCartridge();
  const turn = useMemo(() => wholeTurn(cartridge), [cartridge]);
  const angles = [0, 90, 180, 270].map((quarter) => quarter + row.value);
  const { x: cosine, y: sine } = turn[row.value];
  const knob = binding({ x: row.value * WAVE.x, y: 76 }, ({ x }) => {
    row.value = Math.round(x / WAVE.x);
  });
  const wave = (axis: 'x' | 'y') =>
    pathOf(turn.flatMap((vector, at) => (at % 3 && at < 359 ? [] : [onWave(at, vector[axis])])));

  return (
    <>
      <Stage
        label="Cosine and sine over a turn"
        x={-22}
        y={-78}
        width={320}
        height={166}
        scale={1.8}
      >
        <rect class="tint" y={-WAVE.y} width={90 * WAVE.x} height={2 * WAVE.y} {...look(ROW)} />
        <g text-anchor="end" data-tone="muted">
          {['1', '0', '−1'].map((text, line) => (
            <text key={text} x={-6} y={(line - 1) * WAVE.y + 3}>
              {text}
            </text>
          ))}
        </g>
        <path class="guide" d={`M0 0H${360 * WAVE.x}`} />
        {[cosine, sine, -sine, -cosine].map((raw, level) => (
          <path key={level} class="guide dashed" d={`M0 ${onWave(0, raw).y}H${360 * WAVE.x}`} />
        ))}
        <path class="line" d={wave('x')} {...look(COSINE)} />
        <path class="line" d={wave('y')} {...look(SINE)} />
        <text x={180 * WAVE.x} y={70} text-anchor="middle" {...look(COSINE)}>
          cosine
        </text>
        <text x={270 * WAVE.x} y={70} text-anchor="middle" {...look(SINE)}>
          sine
        </text>
        {angles.map((angle, quadrant) => (
          <g key={quadrant}>
            <g {...look(ANGLE)}>
              <path class="guide" d={`M${angle * WAVE.x} -62V${quadrant ? WAVE.y : 76}`} />
              <text x={angle * WAVE.x} y={-67} text-anchor="middle">
                {angle}°
              </text>
            </g>
            <Dot at={onWave(angle, turn[angle].x)} tone={COSINE} />
            <Dot at={onWave(angle, turn[angle].y)} tone={SINE} />
          </g>
        ))}
        <Handle label="Angle" bind={knob} step={WAVE.x} {...ANGLE} />
      </Stage>
      <Row>
        <Fixed label="Cosine" raw={cosine} {...COSINE} />
        <Fixed label="Sine" raw={sine} {...SINE} />
      </Row>
    </>
  );
});

function Dot({ at, tone }: { at: Point; tone: typeof SINE }) {
  return <circle class="solid" cx={at.x} cy={at.y} r={3} {...look(tone)} />;
}

/** A row whose cosine and sine differ, and are not zero, so that each can be recognised. */
const TELLING_ROW = 20;

/** Which column, and which sign, the routine gives to x and to y in an angle's quadrant. */
function useRecipe(angle: number) {
  const { d0, d1, cartridge } = useCall('SinCos', { d0: angle - (angle % 90) + TELLING_ROW });
  const { cosine, sine } = tableRow(cartridge, TELLING_ROW);
  return [d0, d1].map((raw) => {
    const isSine = Math.abs(Math.abs(raw) - sine) < Math.abs(Math.abs(raw) - cosine);
    return { isSine, text: (raw < 0 ? '−' : '') + (isSine ? 'sine' : 'cosine') };
  });
}

export const Fold = figure(() => {
  const angle = useAngle(120);
  const result = useTrace('SinCos', { d0: angle.value });
  const { cartridge } = result;
  const row = rowRead(cartridge, result);
  const { cosine, sine } = tableRow(cartridge, row);
  const [x, y] = useRecipe(angle.value);
  const [stored, tip] = [onDial({ d0: cosine, d1: sine }), onDial(result)];
  const taken = angle.value - row;
  return (
    <Columns>
      <Dial label="An angle, and the row of the stored quadrant that it uses" stored>
        <Sides to={stored} faint />
        <Arrow to={stored} {...ROW} />
        {taken > 0 && <Arc from={row} to={angle.value} radius={20} {...ANGLE} />}
        <Sides to={tip} swapped={x.isSine} />
        <Arrow to={tip} />
        <AngleHandle label="Angle" bind={angle} radius={RADIUS + 6} {...ANGLE} />
      </Dial>
      <Stack>
        <Readout label="Fold" value={`${angle.value}° − ${taken}° = row ${row}`} {...ROW} />
        <TableWindow cartridge={cartridge} row={row} />
        <Row>
          {[x, y].map(({ isSine, text }, axis) => (
            <Readout
              key={axis}
              label={`${'xy'[axis]} = ${text}`}
              value={axis ? result.d1 : result.d0}
              width={9}
              {...(isSine ? SINE : COSINE)}
            />
          ))}
        </Row>
      </Stack>
    </Columns>
  );
});

export const Route = figure(() => {
  const angle = useSetting('angle', 120, { min: -30, max: 390 });
  const { steps, cycles, cartridge, d0, d1 } = useTrace('SinCos', { d0: angle.value });
  useMarkedLines(
    cartridge,
    steps.map(({ address }) => address),
  );
  const labels = [...new Set(steps.map(({ label }) => label.replace('SinCos', '')))];
  return (
    <>
      <Slider label="Angle" bind={angle} unit="°" {...ANGLE} />
      <Row>
        <Readout label="d0" value={d0} width={7} />
        <Readout label="d1" value={d1} width={7} />
        <Readout label="Cycles" value={cycles} width={3} />
      </Row>
      <Note>
        {steps.length} instructions, by way of {labels.filter(Boolean).join(', ')}
      </Note>
    </>
  );
});
