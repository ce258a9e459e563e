// Which speeds patterns give, and how to find the pattern for a speed.
import { useMemo } from 'preact/hooks';
import {
  binary,
  Bits,
  Chart,
  colour,
  figure,
  HeatMap,
  hex,
  Legend,
  range,
  Readout,
  Row,
  Slider,
  Transport,
  useCartridge,
  useMeasured,
  useSetting,
} from '../kit/index.ts';
import { FRAMES_A_SECOND, roundCounter } from './record.ts';
import { beatsOf, seamless, useAnimation, useRound } from './scene.ts';
import { allRhythms, bunchedPattern, evenPattern, solve, WORD_BITS } from './solver.ts';
import { BITS, PATTERN, PICTURE } from './terms.ts';
import { Clip, Timeline } from './Timeline.tsx';

export const Timelines = figure(() => {
  const actors = [
    { pattern: 0xffff, art: 'coin' },
    { pattern: 0b100, art: 'satellite' },
    { pattern: 0b10000, art: 'bird' },
    { pattern: 0b110, art: 'beacon' },
  ] as const;
  const scene = useAnimation([...actors], { length: 60, start: 15, speed: 1 / 4 });
  return <Clip scene={scene} lanes={actors.map(({ pattern }) => ({ label: binary(pattern) }))} />;
});

export const SameSpeed = figure(() => {
  const patterns = [0b10, 0b1010, 0xaaaa];
  const actors = patterns.map((pattern) => ({ pattern }));
  const scene = useAnimation(actors, { length: 32, start: 5, speed: 1 / 15 });
  const now = scene.trace[scene.position];
  return (
    <>
      {patterns.map((pattern, n) => (
        <Bits
          key={n}
          label={`Working bits of ${hex(pattern)}`}
          value={now[`bits${n}`]}
          fadeLeading
          tone={BITS.tone}
          part={`object-${n}`}
        />
      ))}
      <Timeline scene={scene} lanes={patterns.map((pattern) => ({ label: hex(pattern) }))} />
      <Transport player={scene} />
    </>
  );
});

export const RateMap = figure(() => {
  const cell = useSetting('cell', { x: 0, y: 8 }, { min: 0, max: 15 });
  const cartridge = useCartridge();
  const rates = useMeasured('rates', () =>
    range(256)
      .map(roundCounter(cartridge))
      .map(({ perSecond }) => Number(perSecond.toFixed(1))),
  );
  const pattern = 16 * cell.value.y + cell.value.x;
  return (
    <>
      <HeatMap
        label="Pictures a second"
        width={16}
        height={16}
        scale={20}
        value={(x, y) => rates[16 * y + x]}
        deps={[rates]}
        domain={[0, 60]}
        places={1}
        point={cell}
      />
      <Bits label="Pattern" value={pattern} fadeLeading {...PATTERN} />
    </>
  );
});

export const Rates = figure(() => {
  const longest = useSetting('bits', WORD_BITS, { min: 1, max: WORD_BITS });
  const cartridge = useCartridge();
  const beatsAndFrames = useMeasured('rounds', () => {
    const count = roundCounter(cartridge);
    const rounds = allRhythms().map(({ beats, length }) => count(evenPattern(beats, length)));
    return rounds.map(({ beats, frames }) => [beats, frames]);
  });
  // Shortest first, so each speed is kept with the fewest bits that give it.
  const speeds = useMemo(() => {
    const all = beatsAndFrames.map(([beats, bits]) => ({ beats, bits, rate: beats / bits }));
    return all
      .filter(({ rate }, index) => all.findIndex((other) => other.rate === rate) === index)
      .filter(({ bits }) => bits <= longest.value);
  }, [beatsAndFrames, longest.value]);

  return (
    <>
      <Chart
        label="The speeds that patterns give, against the bits that each needs"
        height={300}
        deps={[speeds]}
        draw={(Plot, { narrow }) => ({
          marginLeft: 30,
          x: { label: 'Pictures a second', domain: [0, 60], ticks: 6, labelArrow: 'none' },
          y: {
            label: 'Bits needed',
            domain: [0, 16],
            ticks: [1, 4, 8, 12, 16],
            grid: true,
            labelArrow: 'none',
          },
          marks: [true, false].map((timer) =>
            Plot.dot(
              speeds.filter(({ beats }) => (beats === 1) === timer),
              {
                x: ({ rate }) => rate * FRAMES_A_SECOND,
                y: 'bits',
                r: narrow ? 3 : 4,
                ...(timer ? { stroke: colour('d') } : { fill: colour('a') }),
              },
            ),
          ),
        })}
      />
      <Legend
        items={[
          { label: 'Rings: a timer can do these too', tone: 'd' },
          { label: 'Dots: only a pattern can', tone: 'a' },
        ]}
      />
      <Row>
        <Slider label="Bits" bind={longest} {...PATTERN} />
        <Readout label="Different speeds" value={speeds.length} width={2} />
      </Row>
    </>
  );
});

export const Evenness = figure(() => {
  const beats = useSetting('beats', 5, { min: 1, max: WORD_BITS });
  const patterns = [bunchedPattern, evenPattern].map((make) => make(beats.value, WORD_BITS));
  const actors = patterns.map((pattern) => ({ pattern, art: 'satellite' as const }));
  const scene = useAnimation(actors, { length: seamless(WORD_BITS), start: 16 });
  const longestWait = (object: number) =>
    Math.max(0, ...beatsOf(scene, object).map((frame, n, all) => frame - (all[n - 1] ?? 0)));
  return (
    <>
      <Clip scene={scene} lanes={patterns.map((pattern) => ({ label: binary(pattern) }))} />
      <Slider label="Beats in 16 frames" bind={beats} {...PATTERN} />
      <Row>
        <Readout
          label="Longest wait, bunched"
          value={longestWait(0)}
          unit=" frames"
          width={2}
          part="object-0"
        />
        <Readout
          label="Longest wait, spread"
          value={longestWait(1)}
          unit=" frames"
          width={2}
          part="object-1"
        />
      </Row>
    </>
  );
});

export const Solver = figure(() => {
  const wanted = useSetting('wanted', 24, { min: 1, max: 60, step: 0.5 });
  const { pattern, length } = solve(wanted.value / FRAMES_A_SECOND);
  const scene = useAnimation([{ pattern, art: 'coin' }], { length: seamless(length) });
  const round = useRound(pattern);
  return (
    <>
      <Slider label="Wanted" bind={wanted} unit=" a second" {...PICTURE} />
      <Bits label="Pattern" value={pattern} fadeLeading {...PATTERN} />
      <Row>
        <Readout label="Beats / frames" value={`${round.beats} / ${round.frames}`} width={7} />
        <Readout label="Pictures a second" value={round.perSecond} places={2} {...PICTURE} />
      </Row>
      <Clip scene={scene} lanes={[{ label: 'New pictures' }]} />
    </>
  );
});
