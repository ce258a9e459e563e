// Five ways to get it wrong, each run beside the right way.
import { useLayoutEffect } from 'preact/hooks';
import { framesPerSecond } from '../../emu/vdp/timing.ts';
import {
  binary,
  Bits,
  Choice,
  Console,
  figure,
  hex,
  Readout,
  Row,
  Toggle,
  Transport,
  useSetting,
} from '../kit/index.ts';
import { cropTo, field, useAnimation } from './scene.ts';
import { BITS, PATTERN, PICTURE } from './terms.ts';
import { Clip } from './Timeline.tsx';

const SLOW_CLIP = { length: 48, speed: 1 / 4 };

/** The same pattern through `AnimStep` and through a faulty routine. */
const useBoth = (pattern: number, routine: string, start: number) =>
  useAnimation([{ pattern }, { pattern, routine }], { ...SLOW_CLIP, start });

export const Zero = figure(() => {
  const pattern = useSetting('pattern', 0, { min: 0, max: 0b1111 });
  const scene = useAnimation([{ pattern: pattern.value, art: 'beacon' }], SLOW_CLIP);
  return (
    <>
      <Bits label="Pattern" bind={pattern} width={4} fadeLeading {...PATTERN} />
      <Clip scene={scene} lanes={[{ label: 'New pictures' }]} />
    </>
  );
});

export const ShiftFirst = figure(() => {
  const pattern = useSetting('pattern', 0b101, { choices: [0b100, 0b101, 0b1, 0xffff] });
  const scene = useBoth(pattern.value, 'AnimStepShiftFirst', 12);
  const name = (value: number) => (value > 0xff ? hex(value) : binary(value));
  return (
    <>
      <Choice label="Pattern" bind={pattern} format={name} {...PATTERN} />
      <Clip
        scene={scene}
        lanes={[{ label: 'Test, then shift' }, { label: 'Shift, then test', tone: 'bad' }]}
      />
    </>
  );
});

export const SignedShift = figure(() => {
  const pattern = useSetting('pattern', 0x8888, { choices: [0x8888, 0x0888] });
  const scene = useBoth(pattern.value, 'AnimStepAsr', 9);
  const now = scene.trace[scene.position];
  return (
    <>
      <Choice label="Pattern" bind={pattern} format={(value) => hex(value)} {...PATTERN} />
      <Bits
        label="Working bits with lsr"
        value={now.bits0}
        fadeLeading
        tone={BITS.tone}
        part="object-0"
      />
      <Bits
        label="Working bits with asr"
        value={now.bits1}
        fadeLeading
        tone="bad"
        part="object-1"
      />
      <Clip scene={scene} lanes={[{ label: 'lsr' }, { label: 'asr', tone: 'bad' }]} />
    </>
  );
});

export const NoReload = figure(() => {
  const NEW_PATTERN = 0b10_0000;
  const old = useSetting('old', 0b1, { choices: [0b1, 0xff, 0x8000] });
  const reload = useSetting('reload', false);
  const scene = useAnimation([{ pattern: NEW_PATTERN }, { pattern: old.value }], {
    ...SLOW_CLIP,
    start: 1,
    setup: {
      'AnimChanger.l': reload.value ? 'AnimStart' : 'AnimStartNoReload',
      [field(1, 'CHANGE')]: NEW_PATTERN,
    },
  });
  const changed = { label: 'After the change', tone: reload.value ? 'c' : 'bad' } as const;
  return (
    <>
      <Row>
        <Choice label="Left over" bind={old} format={(value) => hex(value)} {...BITS} />
        <Toggle label="Reload on change" bind={reload} />
      </Row>
      <Clip scene={scene} lanes={[{ label: 'As designed' }, changed]} />
    </>
  );
});

export const Pal = figure(() => {
  const corrected = useSetting('corrected', false);
  const palFrame = (frame: number) =>
    Math.round((frame * framesPerSecond(true)) / framesPerSecond(false));
  const [length, start] = [240, 120];
  const ntsc = useAnimation([{ pattern: 0b10_0000 }], { length, start });
  const pal = useAnimation([{ pattern: corrected.value ? 0b1_0000 : 0b10_0000 }], {
    pal: true,
    paused: true,
    length: palFrame(length),
    start: palFrame(start),
  });
  // One transport runs both consoles, through the same stretch of real time.
  useLayoutEffect(() => pal.seek(palFrame(ntsc.position)), [ntsc.position]);
  return (
    <>
      <div class="console-pair">
        {Object.entries({ NTSC: ntsc, PAL: pal }).map(([name, scene]) => (
          <div key={name}>
            <Console
              scene={scene}
              crop={cropTo(1)}
              scale={3}
              transport={false}
              label={`A bird on ${name}`}
            />
            <Readout
              label={`Pictures on ${name}`}
              value={scene.read(field(0, 'ADVANCES'))}
              width={2}
              {...PICTURE}
            />
          </div>
        ))}
      </div>
      <Toggle label="Give PAL its own pattern" bind={corrected} tone={PATTERN.tone} />
      <Transport player={ntsc} />
    </>
  );
});
