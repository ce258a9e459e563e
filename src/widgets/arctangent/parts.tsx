// What the three traced figures have in common.
import type { Trace } from '../../cartridge/trace.ts';
import { clamp, decimal, look, type Look, type Point, Readout, Row } from '../kit/index.ts';
import { type LiveSweep, Stage, useSetting } from '../kit/index.ts';
import type { Method } from './methods.ts';
import { missOf, useOutdated } from './survey.ts';
import './arctangent.css';

/** An offset in whole pixels, kept within a box whatever a drag or a link asks for. */
export function useOffset(initial: Point, largest: Point, least = 0) {
  const bind = useSetting('offset', initial);
  const constrain = ({ x, y }: Point) => ({
    x: clamp(Math.round(x), least, largest.x),
    y: clamp(Math.round(y), least, largest.y),
  });
  return { bind, constrain, ...constrain(bind.value) };
}

const BAR = { width: 320, height: 12 };

interface CycleBarProps extends Look {
  run: Trace;
  /** The local labels under which the method's own work is done. */
  labels: string[];
  /** What that work is called. */
  work: string;
}

/** Every instruction of a call as a block, as wide as it is slow. */
export function CycleBar({ run, labels, work, ...props }: CycleBarProps) {
  const perCycle = BAR.width / run.cycles;
  const blocks = { own: '', rest: '' };
  let [elapsed, ownCycles] = [0, 0];
  for (const { label, cycles } of run.steps) {
    const own = labels.some((local) => label.endsWith(local));
    const width = Math.max(cycles * perCycle - 0.7, 0.4).toFixed(1);
    const left = (elapsed * perCycle).toFixed(1);
    blocks[own ? 'own' : 'rest'] += `M${left} 0h${width}v${BAR.height}h-${width}z`;
    elapsed += cycles;
    if (own) ownCycles += cycles;
  }
  return (
    <div class="cycle-bar">
      <Stage label="The call's instructions, in order" {...BAR} scale={2}>
        <path class="solid" d={blocks.rest} data-tone="muted" opacity={0.45} />
        <path class="solid" d={blocks.own} {...look(props)} />
      </Stage>
      <p>
        One block for each instruction. <span {...look(props)}>{work}</span>:{' '}
        <b data-readout="Own cycles">{decimal(ownCycles)}</b> of{' '}
        <b data-readout="Cycles">{decimal(run.cycles)}</b> cycles.
      </p>
    </div>
  );
}

/** An offset, the byte angle that came back, and how far out that is. */
export function Verdict({ at, run, method }: { at: Point; run: Trace; method: Method }) {
  const miss = missOf(at.x, at.y, run.d0);
  return (
    <Row>
      <Readout label="dx, dy" value={`${at.x}, ${at.y}`} width={8} />
      <Readout label="Byte angle" value={run.d0} width={3} {...method.look} />
      <Readout label="Error" value={Number.isNaN(miss) ? '–' : miss} places={2} unit="°" />
    </Row>
  );
}

/** Says so while a figure's numbers are still those from before an edit. */
export function Remeasuring({ sweeps }: { sweeps: LiveSweep[] }) {
  const done = sweeps.reduce((sum, { progress }) => sum + progress, 0) / sweeps.length;
  const waiting = useOutdated() && !sweeps.every(({ finished }) => finished);
  return (
    <span class="remeasuring">{waiting && `Measuring your code: ${Math.floor(100 * done)}%`}</span>
  );
}
