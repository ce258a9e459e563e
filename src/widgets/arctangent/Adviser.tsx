// A recommendation from the reader's own limits.
import { Choice, decimal, figure, look, Note, Row, Slider, Table, Toggle } from '../kit/index.ts';
import { useSetting, useSweep } from '../kit/index.ts';
import { brokenLimits, type Candidate, type Limits, recommend } from './advice.ts';
import { cyclesIn, useShare } from './costs.tsx';
import { MAP, methodNamed } from './methods.ts';
import { Remeasuring } from './parts.tsx';
import { SLOWEST_QUADRANT, useOutdated, useSurvey } from './survey.ts';

/** Pixels. Only the map's worst error depends on how near a target may come. */
const NEAREST = [0, 32, 112];

const FORMATS = {
  cycles: (cycles: number) => decimal(cycles),
  bytes: (bytes: number) => decimal(bytes),
  error: (degrees: number) => `${decimal(degrees, 2)}°`,
};

function adviceFor(candidates: Candidate[], limits: Limits, enemies: number, distance: boolean) {
  const fits = ({ name }: Candidate) => !distance || name === MAP.name;
  const best = recommend(candidates.filter(fits), limits);
  if (best) {
    const why = distance ? 'gives the distance too, and keeps to' : 'is the fastest that keeps to';
    return { best, verdict: best.name, reason: `It ${why} your limits.` };
  }
  const angleOnly = recommend(candidates, limits);
  if (angleOnly) {
    const reason =
      'The map breaks your limits, so work the distance out separately, as in the last exercise.';
    return { best: angleOnly, verdict: `${angleOnly.name}, and a distance routine`, reason };
  }
  const slow = recommend(candidates, { ...limits, cycles: Infinity });
  if (!slow) return { verdict: 'None', reason: 'Allow more bytes or more error.' };
  const budget = limits.cycles * enemies;
  const each = Math.floor(budget / slow.cycles);
  if (each === 0)
    return { verdict: 'None', reason: `One call of ${slow.name} overruns that share of a frame.` };
  const reason = `Aim ${each} a frame, and each has its turn within ${Math.ceil(enemies / each)} frames.`;
  const apart = fits(slow) ? '' : ' The distance needs a routine of its own.';
  return { best: slow, verdict: `${slow.name}, taking turns`, reason: reason + apart };
}

export const Adviser = figure(() => {
  const enemies = useSetting('enemies', 20, { min: 1, max: 100 });
  const share = useShare(10);
  const bytes = useSetting('bytes', 4096, {
    choices: [128, 160, 256, 512, 1024, 2048, 4096, 8192, 16384],
  });
  const error = useSetting('error', 2, { choices: [0.5, 0.6, 0.9, 1, 1.5, 2, 3, 5, 10, 45] });
  const nearest = useSetting('nearest', 0, { choices: NEAREST });
  const distance = useSetting('distance', false);

  const findings = useSurvey(SLOWEST_QUADRANT);
  const enabled = useOutdated();
  const farMaps = NEAREST.slice(1).map((beyond) =>
    useSweep(MAP.routine, SLOWEST_QUADRANT, { beyond, enabled }),
  );
  const farMapError = farMaps[NEAREST.indexOf(nearest.value) - 1]?.summary.error;
  const candidates = findings.map(({ name, cycles, bytes, error }) => {
    const { worst } = (name === MAP.name && farMapError) || error;
    return { name, cycles: cycles.worst, bytes, error: worst };
  });
  const limits = {
    cycles: cyclesIn(share.value) / enemies.value,
    bytes: bytes.value,
    error: error.value,
  };
  const { best, verdict, reason } = adviceFor(candidates, limits, enemies.value, distance.value);

  const column = (label: string, limit: keyof Limits) => ({
    label: `${label} ${FORMATS[limit](limit === 'cycles' ? Math.floor(limits.cycles) : limits[limit])}`,
    cell: (candidate: Candidate) => {
      const broken = brokenLimits(candidate, limits).includes(limit);
      const filled = `${Math.min(100, (100 * candidate[limit]) / limits[limit]).toFixed(0)}%`;
      return (
        <span class="gauge" data-tone={broken ? 'bad' : 'good'} style={{ '--filled': filled }}>
          {broken && (
            <span role="img" aria-label="over the limit">
              ×{' '}
            </span>
          )}
          {FORMATS[limit](candidate[limit])}
        </span>
      );
    },
  });
  return (
    <div class="adviser figure-stack">
      <Row>
        <Slider label="Enemies" bind={enemies} />
        <Slider label="Share of a frame" bind={share} unit="%" />
      </Row>
      <Row>
        <Slider label="Bytes to spare" bind={bytes} />
        <Slider label="Error allowed" bind={error} format={(degrees) => `${degrees}°`} />
      </Row>
      <Row>
        <Choice label="Nearest target" bind={nearest} format={(pixels) => `${pixels} px`} />
        <Toggle label="I need the distance" bind={distance} />
      </Row>
      <Table
        label="Each method's worst figures against your limits"
        rows={candidates}
        current={best && candidates.indexOf(best)}
        columns={[
          {
            label: 'Method',
            text: true,
            cell: ({ name }) => (
              <span class="method-name" {...look(methodNamed(name).look)}>
                {name}
              </span>
            ),
          },
          column('Cycles: up to', 'cycles'),
          column('Bytes: up to', 'bytes'),
          column('Error: up to', 'error'),
        ]}
      />
      <Note lines={2}>
        <b
          class="method-name"
          data-readout="Advice"
          {...look(best ? methodNamed(best.name).look : { tone: 'bad' })}
        >
          {verdict}
        </b>
        . {reason}
      </Note>
      <Remeasuring sweeps={[...findings.map(({ sweep }) => sweep), ...farMaps]} />
    </div>
  );
});
