import type { FunctionComponent } from 'preact';
import type { Session } from '../session.ts';
import { Memory } from './Memory.tsx';
import { Pixel } from './Pixel.tsx';
import { Profile } from './Profile.tsx';
import { Planes, Tiles } from './sheets.tsx';
import { tab, TABS } from './state.ts';
import { Stops } from './Stops.tsx';
import { Palettes, Sprites, VdpRegisters } from './tables.tsx';

const PANELS: Record<(typeof TABS)[number], FunctionComponent<Session>> = {
  Memory,
  Stops,
  Profile,
  Pixel,
  Tiles,
  Palettes,
  Planes,
  Sprites,
  VDP: VdpRegisters,
};

function onKey(event: KeyboardEvent): void {
  const at = TABS.indexOf(tab.value);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tab.value = TABS[(to + TABS.length) % TABS.length];
  document.getElementById(`lab-tab-${tab.value}`)?.focus();
}

export function Instruments(now: Session) {
  const Panel = PANELS[tab.value];
  return (
    <section class="lab-instruments" aria-label="Instruments">
      <div role="tablist" aria-label="Instruments" onKeyDown={onKey}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`lab-tab-${name}`}
            role="tab"
            aria-selected={name === tab.value}
            aria-controls="lab-panel"
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div
        key={tab.value}
        id="lab-panel"
        role="tabpanel"
        aria-labelledby={`lab-tab-${tab.value}`}
        tabIndex={0}
      >
        <Panel {...now} />
      </div>
    </section>
  );
}
