// The arctangent by logarithms, drawn as the slide rule that it is.
import { useMemo } from 'preact/hooks';
import { signedWord } from '../../cartridge/call.ts';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import { pathOf } from '../drawing/shapes.tsx';
import { binding, Button, decimal, figure, Handle, look, type Point, range } from '../kit/index.ts';
import { Readout, readRom, Row, Stage, useMarkedLines, useTrace } from '../kit/index.ts';
import { LOGS } from './methods.ts';
import { CycleBar, useOffset, Verdict } from './parts.tsx';

const LARGEST = { x: RANGE_X - 1, y: RANGE_Y - 1 };
const WIDTH = 280;
const RULERS = { x: 22, y: 66 };
/** Where the curve of angles has 0, and how tall one byte angle is. */
const CURVE = { top: 98, perStep: 1.5 };
const NAMED = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const TICKS = [...NAMED, 512]
  .flatMap((power) => [4, 5, 6, 7].map((quarters) => (power * quarters) / 4))
  .filter(Number.isInteger);

export const SlideRule = figure(() => {
  const { bind, constrain, ...offset } = useOffset({ x: 40, y: 12 }, LARGEST, 1);
  const run = useTrace(LOGS.routine, { d0: offset.x, d1: offset.y });
  const { cartridge } = run;
  const logs = useMemo(
    () => range(RANGE_X).map((n) => readRom(cartridge, 'LogTable.sw', n)),
    [cartridge],
  );
  const difference = signedWord(run.at('.lookup').at(0)?.d[1] ?? 0);
  const inner = run.steps.filter(({ label }) => /\.(logs|subtract|lookup)/.test(label));
  useMarkedLines(
    cartridge,
    inner.map(({ address }) => address),
  );

  const longest = Math.max(1, logs[LARGEST.x]);
  const across = (log: number) => (log * WIDTH) / longest;
  const down = (angle: number) => CURVE.top + angle * CURVE.perStep;
  const [left, right] = [across(logs[offset.x]), across(logs[offset.y])];
  // The second table, laid along the ruler with its middle under dx.
  const curve = range(Math.min(longest, 1024) + 1).map((log) => ({
    x: across(log),
    y: down(readRom(cartridge, 'LogArctangents+LOG_DIAGONAL.b', log - logs[offset.x])),
  }));
  const corners = curve.filter(({ y }, at) => y !== curve[at - 1]?.y || y !== curve[at + 1]?.y);

  const ruler = (axis: 'x' | 'y') => {
    const [level, largest, value] = [RULERS[axis], LARGEST[axis], offset[axis]];
    const here = across(logs[value]);
    // An arrow key moves a short way, and must reach the next number even where they are far apart.
    const slideTo = ({ x }: Point) => {
      const gap = (n: number) => Math.abs(across(logs[n]) - x);
      const nearest = range(largest).reduce(
        (best, n) => (gap(n + 1) < gap(best) ? n + 1 : best),
        value,
      );
      const nudged = Math.abs(Math.abs(x - here) - 1) < 1e-9 && nearest === value;
      bind.value = constrain({ ...offset, [axis]: nudged ? value + Math.sign(x - here) : nearest });
    };
    const ticks = TICKS.filter((n) => n <= largest).map(
      (n) => `M${across(logs[n]).toFixed(1)} ${level}v${NAMED.includes(n) ? -7 : -4}`,
    );
    return (
      <>
        <path
          class="guide"
          d={`M0 ${level}H${across(logs[largest]).toFixed(1)}${ticks.join('')}`}
        />
        <text x={-28} y={level + 3}>
          d{axis}
        </text>
        {NAMED.map((n) => (
          <text
            key={n}
            x={across(logs[n]).toFixed(1)}
            y={level - 11}
            text-anchor="middle"
            data-tone="muted"
          >
            {n}
          </text>
        ))}
        <Handle label={`d${axis}`} bind={binding({ x: here, y: level }, slideTo)} />
      </>
    );
  };
  const scaled = (by: number) => ({ x: offset.x * by, y: offset.y * by });
  const scaleButton = (label: string, to: Point) => {
    const allowed = constrain(to);
    return (
      <Button disabled={allowed.x !== to.x || allowed.y !== to.y} onClick={() => (bind.value = to)}>
        {label}
      </Button>
    );
  };

  return (
    <>
      <Stage
        label="Two logarithmic rulers over a curve of angles"
        x={-30}
        width={322}
        height={204}
        scale={1.7}
      >
        {[0, 32, 64].map((angle) => (
          <g key={angle} data-tone="muted">
            <path class="guide" opacity={0.4} d={`M0 ${down(angle)}H${WIDTH}`} />
            <text x={-8} y={down(angle) + 3} text-anchor="end">
              {angle}
            </text>
          </g>
        ))}
        <path
          class="guide dashed"
          d={`M${left.toFixed(1)} ${RULERS.x}V${down(32)}M${right.toFixed(1)} ${RULERS.y}V${down(run.d0)}H0`}
        />
        <g {...look(LOGS.look)}>
          <path class="line" d={pathOf(corners)} />
          <path
            class="line"
            style={{ strokeWidth: 6, strokeLinecap: 'butt' }}
            d={pathOf([
              { x: left, y: 82 },
              { x: right, y: 82 },
            ])}
          />
          <circle class="solid" cx={right.toFixed(1)} cy={down(run.d0)} r={3.5} />
        </g>
        <text x={WIDTH} y={CURVE.top + 12} text-anchor="end" data-tone="muted">
          byte angle
        </text>
        {ruler('x')}
        {ruler('y')}
      </Stage>
      <Row>
        {scaleButton('Halve both', scaled(1 / 2))}
        {scaleButton('Double both', scaled(2))}
        <Readout
          label="log dy − log dx"
          value={`${logs[offset.y]} − ${logs[offset.x]} = ${decimal(difference)}`}
          width={16}
          {...LOGS.look}
        />
      </Row>
      <Verdict at={offset} run={run} method={LOGS} />
      <CycleBar
        run={run}
        labels={['.logs', '.subtract', '.lookup']}
        work="The three reads"
        {...LOGS.look}
      />
    </>
  );
});
