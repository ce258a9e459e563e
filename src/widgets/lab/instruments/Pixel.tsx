// The layer switches, and why one pixel has its colour.
import { type Candidate, explainPixel, type LayerSwitches } from '../../../emu/inspect/index.ts';
import { binding, hex, Magnifier, Table, Toggle } from '../../kit/index.ts';
import { Display } from '../Screen.tsx';
import type { Session } from '../session.ts';
import { layers, pointed, recording } from './state.ts';
import { Swatch } from './tables.tsx';

const SWITCHES: Record<keyof LayerSwitches, string> = {
  sprites: 'Sprites',
  planeA: 'Plane A',
  planeB: 'Plane B',
  window: 'Window',
  backdrop: 'Backdrop',
  high: 'High priority',
  low: 'Low priority',
  shadowHighlight: 'Shadow/highlight',
};

const nameOf = ({ layer, sprite }: Candidate) =>
  layer === 'sprite' ? `Sprite ${sprite?.index}` : SWITCHES[layer];

function Explanation({ debug: { machine } }: Session) {
  const { x, y } = pointed.value;
  const why = recording.value && explainPixel(recording.value, x, y);
  if (!why) return <p>Nothing has been drawn at that point yet.</p>;
  const { candidates, winner, paletteEntry, cramValue, brightness } = why;
  return (
    <div class="lab-pixel">
      <Magnifier bitmap={machine.screen} bind={pointed} />
      <div>
        <p>
          <Swatch rgba={why.rgba} /> Pixel ({x}, {y}) is colour {paletteEntry & 15} of palette{' '}
          {paletteEntry >> 4}, {hex(cramValue)},{' '}
          {brightness === 'normal' ? 'at normal brightness' : `in ${brightness}`}.{' '}
          <span class="control-label">Point at the picture to choose another.</span>
        </p>
        <p>
          <b>Priority.</b> {why.rule}
        </p>
        <p>
          <b>Brightness.</b> {why.brightnessRule}
        </p>
      </div>
      <Table
        label="What each layer offers, front to back"
        rows={candidates}
        current={candidates.findIndex(({ layer }) => layer === winner)}
        columns={[
          { label: 'Layer', text: true, cell: nameOf },
          { label: 'Priority', text: true, cell: ({ high }) => (high ? 'high' : 'low') },
          { label: 'Tile', cell: ({ tile }) => tile },
          { label: 'Palette', cell: ({ palette }) => palette },
          { label: 'Colour', cell: ({ colour }) => (colour === 0 ? 'clear' : colour) },
        ]}
      />
    </div>
  );
}

export function Pixel(now: Session) {
  return (
    <>
      <div class="lab-second-screen">
        <Display {...now} />
      </div>

      <Explanation {...now} />
      <div class="lab-switches" role="group" aria-label="Layers">
        {(Object.keys(SWITCHES) as (keyof LayerSwitches)[]).map((name) => (
          <Toggle
            key={name}
            label={SWITCHES[name]}
            bind={binding(
              layers.value[name] ?? true,
              (on) => (layers.value = { ...layers.value, [name]: on }),
            )}
          />
        ))}
      </div>
    </>
  );
}
