// Figures about time: a frame, an instruction, and the gap between two pictures.
import { useMemo } from 'preact/hooks';
import { TILE_BYTES } from '../../emu/vdp/memory.ts';
import { cyclesPerFrame, framesPerSecond, linesPerFrame } from '../../emu/vdp/timing.ts';
import { binding, Choice, Console, decimal, figure, Handle, look } from '../kit/index.ts';
import { makeBitmap, Picture, pixel, range, Readout, Row, Slider, Stage } from '../kit/index.ts';
import { useScene, useSetting, useTrace } from '../kit/index.ts';
import { watchCopy, watchFrame } from './frame.ts';
import { twinOf, useMoment } from './moment.ts';
import { ASLEEP, SENDING, THINKING } from './terms.ts';
import './machine.css';

const PICTURE_LINES = 224;
const BLANK_LINES = linesPerFrame(false) - PICTURE_LINES;
const ACTIVITIES = { sending: SENDING, thinking: THINKING, asleep: ASLEEP };
const BLANK_COLOUR = pixel(28, 32, 50);
const CYCLES_A_MILLISECOND = (cyclesPerFrame(false) * framesPerSecond(false)) / 1000;

export const Beam = figure(() => {
  const scene = useMoment();
  const row = useSetting('row', 130, { min: 0, max: linesPerFrame(false) - 1 });
  const { lines, picture } = useMemo(() => {
    const machine = twinOf(scene);
    const lines = watchFrame(machine, scene.symbol('Waiting'));
    const { pixels, width } = machine.screen;
    const picture = makeBitmap(width, lines.length, (x, y) =>
      y < BLANK_LINES ? BLANK_COLOUR : pixels[(y - BLANK_LINES) * width + x],
    );
    return { lines, picture };
  }, [scene.version]);

  const { line, cycles, activity } = lines[row.value];
  const starts = range(lines.length).filter((at) => lines[at].activity !== lines[at - 1]?.activity);
  const grip = binding({ x: 150, y: row.value }, ({ y }) => (row.value = y));
  return (
    <>
      <Picture label="A frame, drawn as far as the beam" bitmap={picture} version={picture}>
        <rect class="veil" y={row.value + 1} width={320} height={lines.length} />
        <text x={314} y={22} text-anchor="end">
          vertical blank: nothing is drawn
        </text>
        <rect width={64} height={lines.length} fill="#10131f" />
        {starts.map((top, index) => {
          const height = (starts[index + 1] ?? lines.length) - top;
          return (
            <g key={top} {...look(ACTIVITIES[lines[top].activity])}>
              <rect class="solid" y={top} width={9} height={height} />
              <text x={13} y={top + Math.max(8, height / 2 + 3)}>
                {height > 2 && lines[top].activity}
              </text>
            </g>
          );
        })}
        <path class="line" d={`M0 ${row.value + 0.5}H320`} />
        <Handle label="Beam" bind={grip} />
      </Picture>
      <Row>
        <Readout label="Line" value={line < 0 ? 'blank' : line} />
        <Readout label="Cycles gone" value={cycles} width={8} />
        <Readout label="Time gone" value={cycles / CYCLES_A_MILLISECOND} places={1} unit=" ms" />
        <Readout label="The 68000 is" value={activity} width={8} {...ACTIVITIES[activity]} />
      </Row>
    </>
  );
});

const SUMS = [
  { label: 'FourSums.add', name: 'Add', tone: 'c' },
  { label: 'FourSums.shift', name: 'Shift', tone: 'f' },
  { label: 'FourSums.times', name: 'Multiply', tone: 'b' },
  { label: 'FourSums.share', name: 'Divide', tone: 'e' },
] as const;
const DOTS_A_ROW = 40;
const DOT_PITCH = 8;

/** A square for each cycle. */
const dots = (count: number) =>
  range(count)
    .map(
      (dot) =>
        `M${(dot % DOTS_A_ROW) * DOT_PITCH} ${Math.floor(dot / DOTS_A_ROW) * DOT_PITCH}h7v7h-7z`,
    )
    .join('');

export const Prices = figure(() => {
  const number = useSetting('number', 50000, { min: 0, max: 65535 });
  const other = useSetting('other', 7, { min: 1, max: 65535 });
  const { steps } = useTrace('FourSums', { d0: number.value, d1: other.value });
  const tops = [12, 44, 76, 116];
  return (
    <>
      <Stage label="Cycles taken by four instructions" width={320} height={154} scale={1.8}>
        {SUMS.map(({ label, name, tone }, index) => {
          const cycles = steps.find((step) => step.label === label)?.cycles ?? 0;
          return (
            <g key={name} data-tone={tone} transform={`translate(0 ${tops[index]})`}>
              <text>
                {name}: <tspan data-readout={name}>{cycles}</tspan> cycles
              </text>
              <text x={319} text-anchor="end" data-tone="muted">
                {cycles > 0 && `${decimal(Math.floor(cyclesPerFrame(false) / cycles))} a frame`}
              </text>
              <path class="solid" transform="translate(0 5)" d={dots(cycles)} />
            </g>
          );
        })}
      </Stage>
      <Slider label="First number" bind={number} />
      <Slider label="Second number" bind={other} />
    </>
  );
});

const JOBS = ['Adds', 'Shifts', 'Multiplies', 'Divides'];
/** For each job, enough of it to overrun a frame. */
const MOST = [10_000, 10_000, 3000, 3000];

export const Budget = figure(() => {
  const job = useSetting('job', 3, { choices: range(JOBS.length) });
  const count = useSetting('count', 400, { min: 0, max: MOST[job.value], step: 10 });
  const scene = useScene({
    scene: 'SCENE_BUDGET',
    pokes: { BudgetJob: job.value, BudgetCount: count.value },
    start: 4,
  });
  return (
    <>
      <Console
        scene={scene}
        label="An aircraft among stars. The sky is red for as long as the 68000 is working"
        crop={{ x: 0, y: 0, width: 320, height: 192 }}
      />
      <Slider label="How many" bind={count} />
      <Row>
        <Choice label="Of" bind={job} format={(index) => JOBS[index]} />
        <Readout label="Frames for the last move" value={scene.read('BudgetFrames')} />
      </Row>
    </>
  );
});

const COPY_FRAMES = 4;
const LINE_WIDTH = 8;

export const Copy = figure(() => {
  const tiles = useSetting('tiles', 128, { min: 16, max: 512, step: 16 });
  const scene = useScene({ scene: 'SCENE_BUDGET', setup: { BudgetCount: 0 }, paused: true });
  const bytes = tiles.value * TILE_BYTES;
  const frames = useMemo(() => watchCopy(scene, bytes, COPY_FRAMES), [scene.version, bytes]);
  const xOf = (line: number) => (line + BLANK_LINES) * LINE_WIDTH;
  const cycles = frames.flat().reduce((sum, piece) => sum + piece.cycles, 0);
  const blank = range(BLANK_LINES).map((line) => `M${line * LINE_WIDTH} 0h7v18h-7z`);
  return (
    <>
      <Stage label="Four vertical blanks, line by line" width={304} height={160} scale={1.9}>
        {frames.map((pieces, frame) => (
          <g key={frame} transform={`translate(0 ${frame * 40 + 15})`}>
            <text y={-5}>Blank {frame + 1}</text>
            <text x={303} y={-5} text-anchor="end" {...look(SENDING)}>
              {decimal(pieces.reduce((sum, piece) => sum + piece.bytes, 0))} bytes
            </text>
            <path class="tint" d={blank.join('')} />
            {pieces.map(({ line, endLine }) => (
              <rect
                key={line}
                class="solid"
                x={xOf(line)}
                width={Math.max(1, endLine - line) * LINE_WIDTH - 1}
                height={18}
                {...look(SENDING)}
              />
            ))}
          </g>
        ))}
      </Stage>
      <Slider label="Tiles to copy" bind={tiles} />
      <Row>
        <Readout label="Bytes" value={bytes} />
        <Readout label="Frames needed" value={frames.findLastIndex(({ length }) => length) + 1} />
        <Readout label="68000 frozen for" value={cycles} unit=" cycles" {...SENDING} />
      </Row>
    </>
  );
});
