// What the five cost, side by side.
import { QUADRANT } from '../../cartridge/routines.ts';
import { cyclesPerFrame } from '../../emu/vdp/timing.ts';
import { Chart, Choice, colour, decimal, figure, look, Row, Slider, Toggle } from '../kit/index.ts';
import { range, Stage, useSetting } from '../kit/index.ts';
import { SGDK } from './methods.ts';
import { Remeasuring } from './parts.tsx';
import { SLOWEST_QUADRANT, useSurvey } from './survey.ts';

interface Place {
  name: string;
  fill: string;
  cycles: number;
  bytes: number;
  error: number;
}

const AXES = {
  Bytes: {
    of: ({ bytes }: Place) => bytes,
    note: ({ error }: Place) => `${decimal(error, 1)}°`,
    scale: {
      label: 'Bytes, with tables',
      domain: [80, 20000],
      ticks: [100, 300, 1000, 3000, 10000],
    },
  },
  Error: {
    of: ({ error }: Place) => error,
    note: ({ bytes }: Place) => (bytes ? `${decimal(bytes)} B` : 'quoted'),
    scale: {
      label: `Worst error from ${SGDK.beyond} pixels, degrees`,
      domain: [0.3, 15],
      ticks: [0.5, 1, 2, 5, 10],
    },
  },
};

export const TradeOff = figure(() => {
  const against = useSetting<keyof typeof AXES>('against', 'Bytes', {
    choices: ['Bytes', 'Error'],
  });
  const findings = useSurvey(QUADRANT, { beyond: SGDK.beyond });
  const ours = findings.map(({ name, look, cycles, bytes, error }): Place => {
    return { name, fill: colour(look.tone), cycles: cycles.mean, bytes, error: error.worst };
  });
  const quoted: Place = {
    name: 'SGDK',
    fill: colour('muted'),
    cycles: SGDK.meanCycles,
    bytes: NaN,
    error: SGDK.worstError,
  };
  const { of, note, scale } = AXES[against.value];
  const places = against.value === 'Error' ? [...ours, quoted] : ours;
  const described = places.map(
    (place) =>
      `${place.name}: ${decimal(place.cycles)} cycles, ${decimal(of(place), against.value === 'Error' ? 2 : 0)}`,
  );
  const common = {
    type: 'log',
    grid: true,
    labelArrow: 'none',
    clamp: true,
    tickFormat: (value: number) => value.toLocaleString('en'),
  } as const;
  return (
    <>
      <Chart
        label={`${scale.label}, against mean cycles. ${described.join('; ')}`}
        height={330}
        deps={[against.value, JSON.stringify(ours)]}
        draw={(Plot) => {
          const at = { x: 'cycles', y: of };
          const line = { stroke: quoted.fill, strokeDasharray: '4 4', insetBottom: 56 };
          const words = {
            x: 'cycles',
            frameAnchor: 'top',
            textAnchor: 'start',
            dx: 6,
            dy: 4,
          } as const;
          return {
            x: {
              ...common,
              label: 'Mean cycles',
              domain: [100, 4500],
              ticks: [100, 300, 1000, 3000],
            },
            y: { ...common, ...scale },
            marginLeft: 52,
            marks: [
              places.includes(quoted)
                ? []
                : [
                    Plot.ruleX([quoted.cycles], line),
                    Plot.text([quoted], {
                      ...words,
                      text: () => 'SGDK\nquoted',
                      fill: quoted.fill,
                    }),
                  ],
              Plot.dot(places, {
                ...at,
                r: 6,
                stroke: 'fill',
                strokeWidth: 2,
                fill: (place: Place) => (place === quoted ? 'none' : place.fill),
              }),
              Plot.text(places, { ...at, text: 'name', fill: 'fill', dy: -15 }),
              Plot.text(places, { ...at, text: note, dy: 16 }),
            ],
          };
        }}
      />
      <Row>
        <Choice label="Cycles against" bind={against} />
        <Remeasuring sweeps={findings.map(({ sweep }) => sweep)} />
      </Row>
    </>
  );
});

export const useShare = (initial: number) => useSetting('share', initial, { min: 1, max: 25 });
export const cyclesIn = (percent: number, pal = false) =>
  Math.floor((cyclesPerFrame(pal) * percent) / 100);

const FORMATION = { columns: 55, rows: 4, pitch: 6 };

/** An arrowhead for each enemy, in ranks. Only edited code can run out of room. */
function formation(count: number): string {
  const { columns, rows, pitch } = FORMATION;
  const corner = (at: number) => `M${Math.floor(at / rows) * pitch} ${(at % rows) * pitch}`;
  return range(Math.min(count, columns * rows))
    .map((at) => `${corner(at)}l5 2.4-5 2.4 1-2.4z`)
    .join('');
}

export const Squadrons = figure(() => {
  const share = useShare(10);
  const pal = useSetting('pal', false);
  const findings = useSurvey(SLOWEST_QUADRANT);
  const budget = cyclesIn(share.value, pal.value);
  const rows = [
    ...findings.map(({ name, look, cycles }) => ({
      name,
      look,
      cycles: cycles.worst,
      basis: 'at worst',
    })),
    {
      name: 'SGDK',
      look: { tone: 'muted' as const },
      cycles: SGDK.meanCycles,
      basis: 'on average, quoted',
    },
  ];
  return (
    <>
      <Row>
        <Slider label="Share of a frame" bind={share} unit="%" />
        <Toggle label="PAL" bind={pal} />
      </Row>
      {rows.map(({ name, cycles, basis, ...row }) => {
        const count = Math.floor(budget / cycles);
        return (
          <div key={name} class="squadron" {...look(row.look)}>
            <p>
              <span class="method-name">{name}</span> <b data-readout={name}>{decimal(count)}</b>
              <small>
                {decimal(cycles)} cycles {basis}
              </small>
            </p>
            <Stage
              label={`${count} enemies`}
              width={FORMATION.columns * FORMATION.pitch}
              height={FORMATION.rows * FORMATION.pitch}
              scale={2}
            >
              <path class="solid" d={formation(count)} />
            </Stage>
          </div>
        );
      })}
      <Remeasuring sweeps={findings.map(({ sweep }) => sweep)} />
    </>
  );
});
