// RAM by the names that the program gives it, and any memory as bytes.
import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { hexAddress } from '../../../cartridge/fault.ts';
import { RAM_START } from '../../../emu/bus.ts';
import { ADDRESS_MASK, RAM_MASK } from '../../../emu/m68k/state.ts';
import { fileOf } from '../../editor/edits.ts';
import { binding, Choice, decimal, hex, IconButton, range, Table } from '../../kit/index.ts';
import { type Memory as Bytes, readPlace } from '../../kit/rom/place.ts';
import type { Variable } from '../debug/program-map.ts';
import { PlaceForm } from '../PlaceForm.tsx';
import { readings, type Session, watchpoints } from '../session.ts';
import { openPath } from '../view.ts';
import { project } from '../workspace.ts';
import { stateBefore, Value } from './Value.tsx';

const MOST_ROWS = 80;
const ROW_BYTES = 8;
const DUMP_ROWS = 16;
const VIEWS = ['This file', 'Changed', 'All', 'Bytes'] as const;

/** Memory as it was before the last command. */
function memoryBefore(now: Bytes): Bytes {
  const ram = stateBefore()?.ram;
  if (!ram) return now;
  return {
    peek8: (address) => (address >= RAM_START ? ram[address & RAM_MASK] : now.peek8(address)),
  };
}

function Dump({
  debug: { machine },
  map,
  start,
  onMove,
}: Session & { start: number; onMove: (to: number) => void }) {
  void readings.value;
  const before = memoryBefore(machine);
  const byte = (memory: Bytes, address: number) =>
    hex(memory.peek8(address & ADDRESS_MASK), 2).slice(1);
  const page = (by: number) => onMove((start + by * ROW_BYTES * DUMP_ROWS) & ADDRESS_MASK);
  return (
    <>
      <div class="lab-form">
        <IconButton icon="up" label="Earlier bytes" onClick={() => page(-1)} />
        <IconButton icon="down" label="Later bytes" onClick={() => page(1)} />
        {start >= machine.rom.length && start < RAM_START && (
          <span class="control-label">Neither ROM nor RAM. Devices are not read, and show FF.</span>
        )}
      </div>
      <Table
        label="Bytes"
        rows={range(DUMP_ROWS).map((row) => (start + row * ROW_BYTES) & ADDRESS_MASK)}
        columns={[
          { label: 'Address', text: true, cell: (address) => hexAddress(address) },
          {
            label: 'Bytes',
            cell: (address) => (
              <span class="lab-bytes">
                {range(ROW_BYTES).map((at) => (
                  <Value
                    key={at}
                    now={byte(machine, address + at)}
                    was={byte(before, address + at)}
                  />
                ))}
              </span>
            ),
          },
          { label: 'Name', text: true, cell: (address) => map.nameNear(address) },
        ]}
      />
    </>
  );
}

const isNumber = ({ size }: Variable) => size === 1 || size === 2 || size === 4;

function Watch({ name, address, size }: Variable) {
  const others = watchpoints.value.filter((point) => point.name !== name);
  const isWatched = others.length < watchpoints.value.length;
  const toggle = () =>
    (watchpoints.value = isWatched ? others : [...others, { name, address, size, on: 'change' }]);
  return (
    <input
      type="checkbox"
      aria-label={`Stop when ${name} changes`}
      checked={isWatched}
      onChange={toggle}
    />
  );
}

interface VariablesProps extends Session {
  variables: Variable[];
  onlyChanged: boolean;
  onOpen: (address: number) => void;
}

function Variables({ debug: { machine }, variables, onlyChanged, onOpen }: VariablesProps) {
  void readings.value;
  const before = memoryBefore(machine);
  const changedBytes = ({ address, size }: Variable) =>
    before === machine
      ? 0
      : range(size).filter((at) => before.peek8(address + at) !== machine.peek8(address + at))
          .length;
  const read = (memory: Bytes, variable: Variable) =>
    readPlace(memory, { ...variable, signed: true });
  const inHex = (memory: Bytes, variable: Variable) =>
    hex(read(memory, variable), 2 * variable.size);
  const value = (variable: Variable) => {
    if (isNumber(variable))
      return <Value now={inHex(machine, variable)} was={inHex(before, variable)} />;
    const size = `${decimal(variable.size)} bytes`;
    return <Value now={size} was={changedBytes(variable) > 0 ? 'different' : size} />;
  };

  const rows = onlyChanged ? variables.filter((variable) => changedBytes(variable) > 0) : variables;
  if (rows.length === 0) {
    return (
      <p>
        {onlyChanged
          ? 'Step, and the variables that change are listed here.'
          : 'No variables here.'}
      </p>
    );
  }
  const name = ({ name, address }: Variable) => (
    <button class="lab-link" title={hexAddress(address)} onClick={() => onOpen(address)}>
      {name}
    </button>
  );
  return (
    <>
      <Table
        label="Variables"
        rows={rows.slice(0, MOST_ROWS)}
        columns={[
          { label: 'Name', text: true, cell: name },
          { label: 'Value', cell: value },
          { label: 'Signed', cell: (each) => (isNumber(each) ? decimal(read(machine, each)) : '') },
          { label: 'Watch', cell: (each) => <Watch {...each} /> },
        ]}
      />
      {rows.length > MOST_ROWS && (
        <p>And {decimal(rows.length - MOST_ROWS)} more. Type part of a name to find one.</p>
      )}
    </>
  );
}

export function Memory(now: Session) {
  const { variables } = now.map;
  const chosen = useSignal<(typeof VIEWS)[number]>('This file');
  const start = useSignal(0xff0000);
  const sought = useSignal('');
  // The reader's own program may have all its variables in one file, so only the book's are sorted so.
  const source = project.value ? undefined : fileOf(openPath.value).text;
  const inFile = useMemo(() => {
    const words = new Set(source?.match(/\w+/g));
    return variables.filter(({ name }) => words.has(name));
  }, [source, variables]);

  const offered = VIEWS.filter(
    (each) => each === 'Bytes' || (each === 'This file' ? inFile : variables).length > 0,
  );
  const view = offered.includes(chosen.value)
    ? chosen.value
    : variables.length > 0
      ? 'All'
      : 'Bytes';
  const found = variables.filter(({ name }) =>
    name.toLowerCase().includes(sought.value.trim().toLowerCase()),
  );
  const open = (address: number) => ([start.value, chosen.value] = [address, 'Bytes']);
  return (
    <>
      <div class="lab-form">
        {offered.length > 1 && (
          <Choice
            label="Show"
            choices={offered}
            bind={binding(view, (to) => (chosen.value = to))}
          />
        )}
        {view !== 'Bytes' && (
          <input
            type="search"
            aria-label="Find a variable"
            placeholder="find a variable"
            value={sought.value}
            onInput={(event) => (sought.value = event.currentTarget.value)}
          />
        )}
        {view === 'Bytes' && (
          <PlaceForm label="From" action="Show" onPlace={({ address }) => open(address)} />
        )}
      </div>
      {view === 'Bytes' ? (
        <Dump {...now} start={start.value} onMove={open} />
      ) : (
        <Variables
          {...now}
          variables={view === 'This file' && !sought.value ? inFile : found}
          onlyChanged={view === 'Changed'}
          onOpen={open}
        />
      )}
    </>
  );
}
