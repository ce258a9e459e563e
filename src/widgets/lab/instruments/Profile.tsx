import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { CLOCKS_PER_CYCLE, CLOCKS_PER_LINE, linesPerFrame } from '../../../emu/vdp/timing.ts';
import { Choice, colour, decimal, Table, type Tone } from '../../kit/index.ts';
import { CodeLink } from '../Controls.tsx';
import { ASLEEP, type Profile as Costs, profileFrame } from '../debug/profile.ts';
import { readings, type Session } from '../session.ts';

const TONES: Tone[] = ['a', 'b', 'c', 'd', 'e', 'f'];
const MOST_ROWS = 40;
const CYCLES_PER_LINE = CLOCKS_PER_LINE / CLOCKS_PER_CYCLE;

interface TimelineProps {
  costs: Costs;
  /** The routines that have a lane of their own. */
  lanes: string[];
  blankLines: number;
  pictureLines: number;
}

/** The frame from left to right, with a lane for each of the dearest routines. */
function Timeline({ costs, lanes, blankLines, pictureLines }: TimelineProps) {
  const width = blankLines + pictureLines;
  const paths = [...lanes, ''].map(() => '');
  for (const { name, start, end } of costs.spans) {
    if (name === ASLEEP) continue;
    const lane = lanes.includes(name) ? lanes.indexOf(name) : lanes.length;
    const [left, right] = [start, end].map((cycles) => (cycles / CYCLES_PER_LINE).toFixed(2));
    paths[lane] += `M${left} 0H${right}V1H${left}z`;
  }
  return (
    <div class="lab-timeline" role="img" aria-label="When in the frame each routine ran">
      <span />
      <span
        class="lab-timeline-axis"
        style={{ gridTemplateColumns: `${blankLines}fr ${pictureLines}fr` }}
      >
        <span>blank</span>
        <span>picture: lines 0–{pictureLines - 1}</span>
      </span>
      {paths.map((path, lane) => (
        <>
          <span style={{ color: colour(lane < lanes.length ? TONES[lane] : 'muted') }}>
            {lanes[lane] ?? 'the rest'}
          </span>
          <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none">
            <path d={`M0 0H${blankLines}V1H0z`} fill="var(--rule)" />
            <path d={path} fill={colour(lane < lanes.length ? TONES[lane] : 'muted')} />
          </svg>
        </>
      ))}
    </div>
  );
}

export function Profile({ debug: { machine }, rerun, map }: Session) {
  const by = useSignal('Routine');
  const chosen = useSignal<string | undefined>(undefined);
  const costs = useMemo(() => profileFrame(rerun, map), [readings.value, rerun]);
  const routines = costs.routines.filter(({ name }) => name !== ASLEEP);
  const busy = routines.reduce((sum, { own }) => sum + own, 0);
  const share = (cycles: number) => `${decimal((100 * cycles) / (costs.cycles || 1), 1)}%`;
  const dearest = routines.map(({ name }) => name);
  const lanes = [...new Set([chosen.value ?? [], dearest].flat())].slice(0, TONES.length);
  const pictureLines = machine.vdp.raster.state.height;
  const lines = costs.lines.filter(({ routine }) => !chosen.value || routine === chosen.value);
  const choose = (name: string) => ([chosen.value, by.value] = [name, 'Line']);
  return (
    <>
      <p>
        Frame {decimal(costs.frame)}: awake for <b>{decimal(busy)}</b> of {decimal(costs.cycles)}{' '}
        cycles ({share(busy)}).
      </p>
      <Timeline
        {...{ costs, lanes, pictureLines }}
        blankLines={linesPerFrame(machine.pal) - pictureLines}
      />
      <div class="lab-form">
        <Choice label="By" choices={['Routine', 'Line']} bind={by} />
        {chosen.value && (
          <button onClick={() => (chosen.value = undefined)}>Not only {chosen.value}</button>
        )}
      </div>
      {by.value === 'Routine' ? (
        <Table
          label="Cycles by routine"
          rows={routines.slice(0, MOST_ROWS)}
          columns={[
            {
              label: 'Routine',
              text: true,
              cell: ({ name }) => (
                <button class="lab-link" onClick={() => choose(name)}>
                  {name}
                </button>
              ),
            },
            { label: 'Calls', cell: ({ calls }) => (calls > 0 ? decimal(calls) : '–') },
            { label: 'Own cycles', cell: ({ own }) => decimal(own) },
            { label: 'Of frame', cell: ({ own }) => share(own) },
            { label: 'With calls', cell: ({ total }) => decimal(total) },
          ]}
        />
      ) : (
        <Table
          label="Cycles by line"
          rows={lines.slice(0, MOST_ROWS)}
          columns={[
            { label: 'Line', text: true, cell: ({ address }) => <CodeLink address={address} /> },
            { label: 'In', text: true, cell: ({ routine }) => routine },
            { label: 'Runs', cell: ({ runs }) => decimal(runs) },
            { label: 'Cycles', cell: ({ cycles }) => decimal(cycles) },
          ]}
        />
      )}
    </>
  );
}
