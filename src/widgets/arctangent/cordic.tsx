// CORDIC, one turn at a time.
import { signedWord } from '../../cartridge/call.ts';
import { angleBetween, exactAngle } from '../../cartridge/exact.ts';
import { Arrow, pathOf } from '../drawing/shapes.tsx';
import { Columns, decimal, figure, Handle, look, onCircle, Stage, Table } from '../kit/index.ts';
import { Transport, useMarkedLines, useStepper, useTrace } from '../kit/index.ts';
import { CORDIC } from './methods.ts';
import { CycleBar, useOffset, Verdict } from './parts.tsx';

/** CORDIC adds its angles up in these units. */
const TURN = 65536;
const FIRST_RADIUS = 66;
const LAST_RADIUS = 226;

export const Turns = figure(() => {
  // The target keeps off (0, 0), for which the routine makes no turns at all.
  const { x, y, ...handle } = useOffset({ x: 70, y: 130 }, { x: 220, y: 160 }, 1);
  const run = useTrace(CORDIC.routine, { d0: x, d1: y });
  const states = [...run.at('.turn').slice(0, 1), ...run.at('.turned')].map(({ d }) => {
    const [across, down, total] = [d[0], d[1], d[2]].map(signedWord);
    return {
      across,
      down,
      total: (total * 360) / TURN,
      degrees: angleBetween(0, exactAngle(across, down)),
    };
  });
  const stepper = useStepper(states.length, { rate: 1.5, start: 3 });
  const { position } = stepper;
  const turnedBy = (turn: number) => states[turn].total - states[turn - 1].total;
  const branch = position > 0 && turnedBy(position) < 0 ? '.above' : '.below';
  const inner = run.steps.filter(({ label }) => position > 0 && label.endsWith(branch));
  useMarkedLines(
    run.cartridge,
    inner.map(({ address }) => address),
  );

  // Each turn is an arc, a little further out than the one before.
  const radiusOf = (turn: number) =>
    FIRST_RADIUS + ((turn - 1) * (LAST_RADIUS - FIRST_RADIUS)) / Math.max(1, states.length - 2);
  const zigzag = (turns: number) =>
    states.slice(1, turns + 1).map(({ degrees }, before) => {
      const radius = radiusOf(before + 1).toFixed(1);
      const [from, to] = [states[before].degrees, degrees].map((at) =>
        onCircle(at, Number(radius)),
      );
      const clockwise = Number(degrees > states[before].degrees);
      return `${before ? 'L' : 'M'}${from.x} ${from.y}A${radius} ${radius} 0 0 ${clockwise} ${to.x} ${to.y}`;
    });
  const now = states.at(position);
  const shown = (turn: number, text: string) => (turn <= position ? text : '');

  return (
    <>
      <Columns>
        <Stage
          label="The vector, turning towards the x axis"
          x={-12}
          y={-76}
          width={268}
          height={250}
        >
          <path class="guide" d="M0 165V0H250" />
          <path
            class="line dashed"
            style={{ strokeWidth: 1 }}
            d={pathOf([
              { x: 0, y: 0 },
              { x, y },
            ])}
          />
          <g {...look(CORDIC.look)}>
            <path class="line" opacity={0.2} d={zigzag(states.length).join('')} />
            <path class="line" d={zigzag(position).join('')} />
          </g>
          {now && <Arrow to={onCircle(now.degrees, radiusOf(position + 1))} />}
          <Handle label="Target" {...handle} />
        </Stage>
        <div class="cordic-turns">
          <Table
            label="The registers after each turn"
            rows={states}
            current={position}
            columns={[
              {
                label: 'Turn',
                cell: (_, turn) =>
                  turn
                    ? shown(
                        turn,
                        `${turnedBy(turn) < 0 ? '' : '+'}${decimal(turnedBy(turn), 1)}°`,
                      ) || '·'
                    : 'start',
              },
              { label: 'x', cell: ({ across }, turn) => shown(turn, decimal(across)) },
              { label: 'y', cell: ({ down }, turn) => shown(turn, decimal(down)) },
              {
                label: 'Total',
                cell: ({ total }, turn) => shown(turn, `${decimal(total, 1)}°`),
                tone: CORDIC.look.tone,
              },
            ]}
          />
        </div>
      </Columns>
      <Transport player={stepper} />
      <Verdict at={{ x, y }} run={run} method={CORDIC} />
      <CycleBar
        run={run}
        labels={['.turn', '.below', '.above', '.turned']}
        work="Turning"
        {...CORDIC.look}
      />
    </>
  );
});
