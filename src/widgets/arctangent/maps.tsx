// Every answer of every method, as pictures.
import { useMemo, useState } from 'preact/hooks';
import { summarise } from '../../cartridge/measure.ts';
import { RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import { QUADRANT } from '../../cartridge/routines.ts';
import { sweep } from '../../cartridge/sweep.ts';
import {
  Button,
  checked,
  Choice,
  decimal,
  figure,
  HeatLegend,
  HeatMap,
  look,
} from '../kit/index.ts';
import {
  Progress,
  range,
  Readout,
  Row,
  Table,
  useCartridge,
  useSetting,
  useSweep,
} from '../kit/index.ts';
import { LOGS, MAP, useMethod } from './methods.ts';
import { errorsIn, type Finding, useSurvey } from './survey.ts';
import './arctangent.css';

const ERROR_SCALE = { domain: [0, 1.5], ramp: 'heat', unit: '°', places: 1 } as const;
/** A pixel of a small map is the worst of a square of offsets, this many along a side. */
const BLOCK = 4;

function SmallMap({ finding }: { finding: Finding }) {
  const { results, rows } = finding.sweep;
  const errorAt = errorsIn(results, finding, useCartridge());
  const worstAt = (x: number, y: number) => {
    let worst = 0;
    for (let dy = y * BLOCK; dy < (y + 1) * BLOCK; dy++) {
      for (let dx = x * BLOCK; dx < (x + 1) * BLOCK; dx++)
        worst = Math.max(worst, errorAt(dx, dy) || 0);
    }
    return worst;
  };
  const [width, height, done] = [RANGE_X, RANGE_Y, rows].map((size) => Math.floor(size / BLOCK));
  return (
    <div>
      <span class="method-name" {...look(finding.look)}>
        {finding.name}
      </span>
      <HeatMap
        label={`${finding.name} error`}
        {...{ width, height }}
        rows={done}
        value={worstAt}
        deps={[results]}
        {...ERROR_SCALE}
      >
        <rect y={done} width={width} height={height - done} fill="#000" opacity={done ? 0.7 : 0} />
      </HeatMap>
    </div>
  );
}

function Heats() {
  const findings = useSurvey(QUADRANT, { always: true });
  return (
    <>
      <div class="small-maps">
        {findings.map((finding) => (
          <SmallMap key={finding.name} finding={finding} />
        ))}
        <HeatLegend label="Worst error nearby" {...ERROR_SCALE} />
      </div>
      <Progress of={findings.map((finding) => finding.sweep)} />
      <Table
        label="The five methods over the quadrant"
        rows={findings}
        part={({ routine }) => routine}
        columns={[
          {
            label: 'Method',
            cell: (row) => (
              <span class="method-name" {...look(row.look)}>
                {row.name}
              </span>
            ),
            text: true,
          },
          { label: 'Mean cycles', cell: ({ cycles }) => decimal(cycles.mean) },
          { label: 'Bytes', cell: ({ bytes }) => decimal(bytes) },
          { label: 'Mean error', cell: ({ error }) => `${decimal(error.mean, 2)}°` },
          { label: 'Worst error', cell: ({ error }) => `${decimal(error.worst, 2)}°` },
        ]}
      />
    </>
  );
}

export const Race = figure(() => {
  const [round, setRound] = useState(0);
  return (
    <>
      <Heats key={round} />
      <Row>
        <Button onClick={() => setRound(round + 1)}>Run them again</Button>
      </Row>
    </>
  );
});

export const ErrorMap = figure(() => {
  const { bind, method } = useMethod(LOGS);
  const point = useSetting('point', { x: 400, y: 240 });
  const live = useSweep(method.routine, QUADRANT);
  return (
    <>
      <HeatMap
        label="Error"
        width={RANGE_X}
        height={RANGE_Y}
        rows={live.rows}
        value={errorsIn(live.results, method, useCartridge())}
        deps={[live.results]}
        point={point}
        pointLabel="Offset"
        {...ERROR_SCALE}
        places={2}
      />
      <Choice label="Method" bind={bind} />
      <Progress of={live} />
    </>
  );
});

const CORNER = { width: 40, height: 24 };

export const CloseUp = figure(() => {
  const { bind, method } = useMethod(MAP);
  const point = useSetting('point', { x: 9, y: 1 });
  const cartridge = useCartridge();
  const { errorAt, worst } = useMemo(() => {
    const { width, height } = CORNER;
    const domain = { d0: { from: 0, to: width - 1 }, d1: { from: 0, to: height - 1 } };
    const results = checked(cartridge, sweep(cartridge, method.routine, domain));
    const errorAt = errorsIn(results, method, cartridge);
    const errors = range(width * height).map((at) => errorAt(at % width, Math.floor(at / width)));
    return { errorAt, worst: summarise(errors).worst };
  }, [cartridge, method]);
  return (
    <>
      <HeatMap
        label="Error"
        {...CORNER}
        value={errorAt}
        deps={[errorAt]}
        point={point}
        pointLabel="Offset"
        {...ERROR_SCALE}
        domain={[0, 20]}
      />
      <Row>
        <Choice label="Method" bind={bind} />
        <Readout label="Worst here" value={worst} places={1} unit="°" width={4} />
      </Row>
    </>
  );
});
