// Running, stepping and rewinding, and the sentence that says where the program is.
import { useEffect } from 'preact/hooks';
import { framesPerSecond } from '../../emu/vdp/timing.ts';
import { Icon } from '../kit/controls/Button.tsx';
import { decimal } from '../kit/numbers.ts';
import { pcOf } from './debug/step.ts';
import { isFault, STOP_TITLES } from './debug/stop.ts';
import { atRest, currentAddress, moves, readings, running, session, step } from './session.ts';
import { type Session, stop, togglePlay, travel } from './session.ts';
import { showAddress, typing } from './view.ts';
import { restart } from './workspace.ts';

interface Command {
  label: string;
  hint: string;
  key?: string;
  run: () => void;
}

const PLAY: Command = { label: 'Run', hint: 'Run or pause', key: 'F8', run: togglePlay };
const RESTART: Command = { label: 'Restart', hint: 'Switch the console off and on', run: restart };

const GROUPS: Record<string, Command[]> = {
  Step: [
    {
      label: 'Instruction',
      hint: 'Run one instruction',
      key: 'F11',
      run: () => step('instruction'),
    },
    {
      label: 'Over',
      hint: 'Run one instruction, and all of a routine that it calls',
      key: 'F10',
      run: () => step('over'),
    },
    {
      label: 'Out',
      hint: 'Run until this routine returns',
      key: 'Shift+F11',
      run: () => step('out'),
    },
    {
      label: 'Scanline',
      hint: 'Run to the start of the next line of the picture',
      key: 'F6',
      run: () => step('line'),
    },
    {
      label: 'Frame',
      hint: 'Run to the end of the frame',
      key: 'Shift+F6',
      run: () => step('frame'),
    },
  ],
  Back: [
    {
      label: 'Instruction',
      hint: 'Undo one instruction',
      key: 'F7',
      run: () => travel((debug) => debug.stepBack()),
    },
    {
      label: 'Frame',
      hint: 'Go back a frame',
      key: 'Shift+F7',
      run: () => travel((debug) => debug.frameBack()),
    },
  ],
};

function perform({ run }: Command): void {
  typing.value = false;
  run();
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector('dialog[open]'))
    return;
  const pressed = (event.shiftKey ? 'Shift+' : '') + event.key;
  const command = [PLAY, ...Object.values(GROUPS).flat()].find(({ key }) => key === pressed);
  if (!command) return;
  event.preventDefault();
  perform(command);
}

const propsOf = (command: Command) => ({
  title: command.key ? `${command.hint} (${command.key})` : command.hint,
  'aria-keyshortcuts': command.key,
  disabled: !session.value,
  onClick: () => perform(command),
});

function Rewind({ debug: { history, machine } }: Session) {
  void readings.value;
  const { firstFrame, lastFrame } = history;
  const seconds = (machine.frame - lastFrame) / framesPerSecond(machine.pal);
  return (
    <label class="lab-rewind">
      <span class="control-label">Rewind</span>
      <input
        type="range"
        min={Math.min(firstFrame + 1, lastFrame)}
        max={lastFrame}
        value={machine.frame}
        aria-valuetext={`frame ${machine.frame}`}
        onPointerDown={() => travel(() => {}, { show: false })}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          travel((debug) => debug.seek(valueAsNumber), { show: false })
        }
      />
      <span class="number" aria-hidden="true">
        {`${decimal(seconds, 1)} s`.padStart(7)}
      </span>
    </label>
  );
}

export function Controls() {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <div class="lab-controls">
      <span class="lab-group">
        <button class="lab-play" {...propsOf(PLAY)}>
          <Icon icon={running.value ? 'pause' : 'play'} />
          {running.value ? 'Pause' : 'Run'}
        </button>
        <button {...propsOf(RESTART)}>Restart</button>
      </span>
      {Object.entries(GROUPS).map(([name, commands]) => (
        <span key={name} class="lab-group" data-group={name}>
          <span class="control-label" aria-hidden="true">
            {name}
          </span>
          {commands.map((command) => (
            <button
              key={command.label}
              aria-label={`${name} ${command.label}`}
              {...propsOf(command)}
            >
              {command.label}
            </button>
          ))}
        </span>
      ))}
      {session.value && <Rewind {...session.value} />}
    </div>
  );
}

/** A way to an address's source line, or to its disassembly. */
export function CodeLink({ address, children }: { address: number; children?: string }) {
  const show = () => {
    showAddress(address);
    document.querySelector('.lab-code')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <button class="lab-link" onClick={show}>
      {children ?? session.value?.map.describe(address)}
    </button>
  );
}

function whatIsNext({ debug: { machine } }: Session): string {
  if (machine.cpu.entryDue) return 'An interrupt is due, so the next step enters its handler.';
  if (machine.cpu.stopped) return 'The 68000 is asleep until an interrupt comes.';
  if (machine.vdp.dma.state.wordsLeft > 0) return 'The 68000 is waiting for a DMA transfer to end.';
  return 'The marked instruction is next to run.';
}

function Sentence(now: Session) {
  const [address, why] = [currentAddress.value, stop.value];
  if (atRest.value) {
    return (
      <>
        <strong>Idle</strong> at <CodeLink address={pcOf(now.debug.machine)} />. The program has
        done its work, and nothing more will happen.
      </>
    );
  }
  if (address === undefined) {
    return (
      <>
        <strong>Running.</strong> To stop at a line, click in its margin or press F9 on it.
      </>
    );
  }
  void moves.value;
  return (
    <>
      <strong>{why ? STOP_TITLES[why.kind] : 'Paused'}</strong> at <CodeLink address={address} />.{' '}
      {why?.message ?? whatIsNext(now)}
    </>
  );
}

function Position({ debug: { machine } }: Session) {
  void readings.value;
  const within = `, scanline ${decimal(machine.vdp.line)}, cycle ${decimal(machine.cpu.clock)}`;
  return (
    <span class="lab-position">
      Frame {decimal(machine.frame)}
      {running.value ? '' : within}
    </span>
  );
}

export function Status() {
  const now = session.value;
  return (
    <div class="lab-status" data-fault={stop.value && isFault(stop.value) ? '' : undefined}>
      <p role="status">{now && <Sentence {...now} />}</p>
      {now && <Position {...now} />}
    </div>
  );
}
