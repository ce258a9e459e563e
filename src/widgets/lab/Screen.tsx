import { signal } from '@preact/signals';
import { binding, Picture, Pointer, Toggle } from '../kit/index.ts';
import { Controller } from '../kit/scene/Controller.tsx';
import { highlighted, isPeeling, peeled, pointed, tab } from './instruments/state.ts';
import { moves, pad, running, type Session } from './session.ts';
import { pal, restart } from './workspace.ts';

const large = signal(false);

export function Display({ debug: { machine } }: Session) {
  const bitmap = (isPeeling.value && peeled.value) || machine.screen;
  // The console draws each picture into the same bitmap.
  const version = bitmap === machine.screen ? moves.value : bitmap;
  const { line } = machine.vdp;
  const beam = !running.value && line >= 0 && line < bitmap.height;
  const box = tab.value === 'Sprites' && highlighted.value;
  const pointing = tab.value === 'Pixel';
  return (
    <div class="lab-picture" data-frame={machine.frame}>
      <Picture label="The console’s picture" bitmap={bitmap} version={version}>
        {(beam || box || pointing) && (
          <>
            {beam && <path class="guide dashed" d={`M0 ${line + 0.5}H${bitmap.width}`} />}
            {box && (
              <path
                class="line"
                d={`M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`}
              />
            )}
            {pointing && <Pointer label="Pixel to explain" bind={pointed} />}
          </>
        )}
      </Picture>
    </div>
  );
}

function choosePal(on: boolean): void {
  pal.value = on;
  restart();
}

/** The picture and the pad. While the program is paused within a picture, a line shows the beam. */
export function Screen(now: Session) {
  return (
    <div class="lab-screen" data-large={large.value ? '' : undefined}>
      <Controller pad={pad} hint="">
        <Display {...now} />
      </Controller>
    </div>
  );
}

export function ConsoleSwitches() {
  return (
    <div class="lab-screen-switches">
      <Toggle label="Large" bind={large} />
      <Toggle label="PAL" bind={binding(pal.value, choosePal)} />
    </div>
  );
}
