// The breakpoints and watchpoints, and adding them by name.
import { useSignal } from '@preact/signals';
import { hexAddress } from '../../../cartridge/fault.ts';
import { CodeLink } from '../Controls.tsx';
import { addressesOf, type Breakpoint, breakpointAt, toggled } from '../debug/breakpoints.ts';
import { TRIGGERS, type Watchpoint } from '../debug/watchpoints.ts';
import { codeAddress, PlaceForm } from '../PlaceForm.tsx';
import { Select } from '../Select.tsx';
import { breakpoints, type Session, watchpoints } from '../session.ts';

export function Stops({ map }: Session) {
  const trigger = useSignal<Watchpoint['on']>('change');
  const toggle = (point: Breakpoint) => (breakpoints.value = toggled(breakpoints.value, point));
  const addBreakpoint = (address: number) => {
    const isSet = breakpoints.value.some((point) => addressesOf(point, map).includes(address));
    if (!isSet) toggle(breakpointAt(address, map));
  };
  return (
    <>
      <p>A breakpoint stops the program just before an instruction runs.</p>
      <PlaceForm
        label="Break at"
        action="Add breakpoint"
        onPlace={(place) => addBreakpoint(codeAddress(place))}
      />
      <ul class="lab-list" aria-label="Breakpoints">
        {breakpoints.value.map((point, index) => {
          const address = addressesOf(point, map).at(0);
          return (
            <li key={index}>
              {address !== undefined && <CodeLink address={address} />}
              {address === undefined &&
                'file' in point &&
                `${point.file}, line ${point.line} (no code)`}
              <button onClick={() => toggle(point)}>Remove</button>
            </li>
          );
        })}
      </ul>
      <p>A watchpoint stops it just after an instruction has used some memory, or a port.</p>
      <PlaceForm
        label="Watch"
        action="Add watchpoint"
        onPlace={({ address, size }, name) =>
          (watchpoints.value = [...watchpoints.value, { name, address, size, on: trigger.value }])
        }
      >
        <Select
          label="until it"
          value={trigger.value}
          options={Object.keys(TRIGGERS) as Watchpoint['on'][]}
          format={(each) => TRIGGERS[each]}
          onChange={(each) => (trigger.value = each)}
        />
      </PlaceForm>
      <ul class="lab-list" aria-label="Watchpoints">
        {watchpoints.value.map((point, index) => (
          <li key={index}>
            {point.name} ({hexAddress(point.address)}, {point.size}{' '}
            {point.size === 1 ? 'byte' : 'bytes'}) {TRIGGERS[point.on]}
            <button onClick={() => (watchpoints.value = watchpoints.value.toSpliced(index, 1))}>
              Remove
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
