// The idea: a timer, then a word of bits in its place.
import {
  binary,
  Bits,
  Choice,
  Console,
  figure,
  Note,
  Readout,
  Row,
  Slider,
  Table,
  Transport,
  useScene,
  useSetting,
} from '../kit/index.ts';
import { FRAMES_A_SECOND } from './record.ts';
import { beatsOf, cropTo, seamless, useAnimation, useRound } from './scene.ts';
import { BITS, PATTERN, PICTURE } from './terms.ts';
import { Clip } from './Timeline.tsx';

export const FourSpeeds = figure(() => (
  <Console
    scene={useScene({ scene: 'SCENE_ANIMATION', start: 14 })}
    label="A coin, a satellite, a bird and a beacon, each animating at its own speed"
    pad="Up and down choose an object. Left and right change its pattern."
  />
));

export const Timer = figure(() => {
  const period = useSetting('period', 4, { min: 1, max: 10 });
  const scene = useAnimation([{ pattern: period.value, routine: 'AnimStepTimer' }], {
    length: seamless(period.value),
  });
  const [first, second] = beatsOf(scene, 0);
  return (
    <>
      <Clip scene={scene} lanes={[{ label: 'New pictures' }]} />
      <Row>
        <Slider label="Frames to wait" bind={period} />
        <Readout
          label="Pictures a second"
          value={FRAMES_A_SECOND / (second - first) || 0}
          places={1}
          {...PICTURE}
        />
      </Row>
    </>
  );
});

export const BitEditor = figure(() => {
  const pattern = useSetting('pattern', 0b1000_0000, { min: 0, max: 0xffff });
  const scene = useAnimation([{ pattern: pattern.value }]);
  const round = useRound(pattern.value);
  return (
    <>
      <Console scene={scene} crop={cropTo(1)} scale={3} transport={false} label="A flying bird" />
      <Bits label="Pattern" bind={pattern} fadeLeading {...PATTERN} />
      <Row>
        <Readout label="Beats" value={round.beats} width={3} />
        <Readout label="Frames" value={round.frames} width={3} />
        <Readout label="Pictures a second" value={round.perSecond} places={1} {...PICTURE} />
      </Row>
      <Transport player={scene} />
    </>
  );
});

export const Shifting = figure(() => {
  const pattern = 0b1001_0001_1000_0100;
  const scene = useAnimation([{ pattern }], { length: 32, start: 1, speed: 1 / 60 });
  const [before, after] = scene.trace.slice(scene.position - 1);
  const moved = after.picture0 !== before.picture0;
  const reloaded = after.bits0 > before.bits0;
  const lowBit = { label: moved ? 'beat' : 'rest', high: 0, low: 0, tone: 'c' } as const;
  return (
    <>
      <Console scene={scene} crop={cropTo(1)} scale={3} transport={false} label="A flying bird" />
      <Bits label="Pattern" value={pattern} {...PATTERN} />
      <Bits
        label="Working bits before"
        value={before.bits0}
        fields={[lowBit]}
        fadeLeading
        {...BITS}
      />
      <Bits label="Working bits after" value={after.bits0} fadeLeading {...BITS} />
      <Note>
        Bit 0 was {before.bits0 & 1}, so the picture {moved ? 'moves on to' : 'stays at'}{' '}
        {after.picture0}. {reloaded ? 'No ones are left: reload.' : 'The other bits slide right.'}
      </Note>
      <Transport player={scene} />
    </>
  );
});

export const EightRows = figure(() => {
  const pattern = useSetting('pattern', 0b1010, { choices: [0b1010, 0b10, 0b100, 0b10000] });
  const scene = useAnimation([{ pattern: pattern.value }], {
    length: 8,
    start: 5,
    speed: 1 / 60,
    paused: true,
  });
  const { trace } = scene;
  return (
    <>
      <Choice label="Pattern" bind={pattern} format={(value) => binary(value)} {...PATTERN} />
      <Table
        label="The animation record on eight frames"
        rows={trace.slice(1)}
        current={scene.position - 1}
        columns={[
          { label: 'Frame', cell: (row) => row.frame },
          { label: 'Working bits', cell: (_, n) => binary(trace[n].bits0, 16), ...BITS },
          { label: 'Picture', cell: (_, n) => trace[n].picture0, ...PICTURE },
          { label: 'Next', cell: (row) => row.picture0, ...PICTURE },
        ]}
      />
      <Transport player={scene} />
    </>
  );
});
