// The pattern against its rivals, and a sandbox.
import {
  Bits,
  Chart,
  Choice,
  colour,
  decimal,
  figure,
  Slider,
  Table,
  useCartridge,
  useMeasured,
  useSetting,
} from '../kit/index.ts';
import { measureCosts, methodsFor } from './methods.ts';
import { FRAMES_A_SECOND } from './record.ts';
import { ART, useAnimation, useRound } from './scene.ts';
import { PATTERN, PICTURE } from './terms.ts';
import { Clip } from './Timeline.tsx';

export const ThreeWays = figure(() => {
  const wanted = useSetting('wanted', 42, { min: 1, max: 59 });
  const methods = methodsFor(wanted.value / FRAMES_A_SECOND);
  const scene = useAnimation([...methods], { length: 60, start: 30, speed: 1 / 4 });
  return (
    <>
      <Slider label="Wanted" bind={wanted} unit=" a second" {...PICTURE} />
      <Clip scene={scene} lanes={[...methods]} />
    </>
  );
});

export const Costs = figure(() => {
  const period = useSetting('period', 4, { min: 1, max: 16 });
  const cartridge = useCartridge();
  const costs = useMeasured('costs', () => measureCosts(cartridge, 1 / period.value), [
    period.value,
  ]);
  return (
    <>
      <Chart
        label="Mean cycles a frame for a timer, a pattern and an accumulator"
        height={150}
        deps={[costs]}
        draw={(Plot) => ({
          marginLeft: 88,
          marginTop: 4,
          x: {
            label: 'Mean cycles a frame',
            domain: [0, 150],
            ticks: 5,
            grid: true,
            labelArrow: 'none',
          },
          y: { label: null, domain: costs.map(({ label }) => label), tickSize: 0, padding: 0.3 },
          marks: [Plot.barX(costs, { x: 'mean', y: 'label', fill: ({ tone }) => colour(tone) })],
        })}
      />
      <Table
        label="Cycles and bytes of each method"
        rows={costs}
        columns={[
          { label: 'Method', cell: (row) => row.label, text: true },
          { label: 'Mean cycles', cell: (row) => decimal(row.mean, 1) },
          { label: 'Worst', cell: (row) => row.worst },
          { label: 'Bytes of code', cell: (row) => row.bytes },
        ]}
      />
      <Slider label="Frames a picture" bind={period} />
    </>
  );
});

export const Sandbox = figure(() => {
  const pattern = useSetting('pattern', 0b1000_0000_0010_1111, { min: 0, max: 0xffff });
  const art = useSetting<(typeof ART)[number]>('art', 'bird', { choices: ART });
  const scene = useAnimation([{ pattern: pattern.value, art: art.value }], {
    length: 64,
    speed: 1 / 4,
  });
  const { perSecond } = useRound(pattern.value);
  return (
    <>
      <Choice label="Object" bind={art} />
      <Bits label="Pattern" bind={pattern} fadeLeading {...PATTERN} />
      <Clip scene={scene} lanes={[{ label: `${decimal(perSecond, 1)} a second` }]} />
    </>
  );
});
