import { cyclesPerFrame } from '../../emu/vdp/timing.ts';
import { Choice, decimal, figure, range, Stage, Table } from '../kit/index.ts';
import { useCartridge, useMeasured, useSetting } from '../kit/index.ts';
import { measureLoading, STEPS } from './cost.ts';
import { LEVELS } from './terms.ts';

const FRAMES_SHOWN = 4;
const FRAME_WIDTH = 320 / FRAMES_SHOWN;

export const LoadingTime = figure(() => {
  const level = useSetting('level', 'Islands', { choices: LEVELS });
  const cartridge = useCartridge();
  const cycles = useMeasured('loading', () => measureLoading(cartridge))[
    LEVELS.indexOf(level.value)
  ];
  const x = (steps: number) =>
    (cycles.slice(0, steps).reduce((sum, step) => sum + step, 0) * FRAME_WIDTH) /
    cyclesPerFrame(false);
  return (
    <>
      <Stage
        label="The time that each step takes, against frames"
        width={320}
        height={44}
        scale={2}
      >
        {range(FRAMES_SHOWN).map((frame) => (
          <g key={frame} data-tone="muted">
            <path class="guide" d={`M${frame * FRAME_WIDTH} 0v44`} />
            <text x={frame * FRAME_WIDTH + 4} y={9} font-size={8}>
              frame {frame + 1}
            </text>
          </g>
        ))}
        {STEPS.map(({ routine, tone }, step) => (
          <rect
            key={routine}
            class="solid"
            data-tone={tone}
            data-part={routine}
            x={x(step)}
            y={16}
            width={x(step + 1) - x(step) - 0.5}
            height={22}
          />
        ))}
      </Stage>
      <Table
        label="Cycles for each step"
        rows={STEPS}
        part={({ routine }) => routine}
        columns={[
          {
            label: 'Step, from the left',
            text: true,
            cell: ({ label, tone }) => (
              <span class="term" data-tone={tone}>
                {label}
              </span>
            ),
          },
          {
            label: 'Cycles',
            cell: ({ label }, step) => <span data-readout={label}>{decimal(cycles[step])}</span>,
          },
        ]}
      />
      <Choice label="Level" bind={level} />
    </>
  );
});
