// The source, or the disassembly, with the current line and the breakpoints.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import { fileOf } from '../editor/edits.ts';
import { FileEditor } from '../editor/FileEditor.tsx';
import { binding, Toggle } from '../kit/index.ts';
import { addressesOf, afterEdit, breakpointAt, toggled } from './debug/breakpoints.ts';
import { type Listing, listAround } from './debug/listing.ts';
import { pcOf } from './debug/step.ts';
import { codeAddress, PlaceForm } from './PlaceForm.tsx';
import { editsOf } from './project/library.ts';
import { textOf } from './project/project.ts';
import { ProjectEditor } from './ProjectEditor.tsx';
import { Select } from './Select.tsx';
import { breakpoints, currentAddress, type Session, session } from './session.ts';
import {
  disassembled,
  openPath,
  paths,
  prefersDisassembly,
  reveal,
  showLine,
  typing,
} from './view.ts';
import { project } from './workspace.ts';

function Disassembly({
  debug: { machine },
  map,
  target,
}: Session & { target: { address: number } }) {
  const kept = useRef<{ listing: Listing; around: number }>();
  const listing = useMemo(() => {
    // The listing holds still while the reader steps within it.
    const stays = kept.current?.listing.addresses.slice(0, -8).includes(target.address);
    const around = stays && kept.current ? kept.current.around : target.address;
    const listing = listAround((address) => machine.peek16(address), around, map.nameOf);
    kept.current = { listing, around };
    return listing;
  }, [target, machine]);

  const lineOf = (address: number) => listing.addresses.indexOf(address) + 1;
  const linesOf = (addresses: number[]) => addresses.map(lineOf).filter((line) => line > 0);
  const current = currentAddress.value;
  const toggle = (line: number) => {
    const address = listing.addresses[line - 1] ?? listing.addresses[line];
    if (address !== undefined)
      breakpoints.value = toggled(breakpoints.value, breakpointAt(address, map));
  };
  return (
    <div class="lab-disassembly">
      <CodeEditor
        label="Disassembly"
        readOnly
        text={listing.text}
        marked={linesOf(current === undefined ? [] : [current])}
        breakpoints={linesOf(breakpoints.value.flatMap((point) => addressesOf(point, map)))}
        onBreakpoint={toggle}
        reveal={useMemo(() => ({ line: lineOf(target.address & ~1) }), [listing])}
      />
      <PlaceForm
        label="Go to"
        action="Show"
        onPlace={(place) => (disassembled.value = { address: codeAddress(place) })}
      />
    </div>
  );
}

function Source({ path }: { path: string }) {
  const own = project.value;
  const original = useMemo(() => own && textOf(own.files[path]), [own]);
  const text = own ? (editsOf(own)[path] ?? original ?? '') : fileOf(path).text;
  const shown = useRef(text);
  useLayoutEffect(() => {
    if (shown.current !== text)
      breakpoints.value = afterEdit(breakpoints.peek(), path, shown.current, text);
    shown.current = text;
  }, [text]);

  const map = session.value?.map;
  const current =
    currentAddress.value === undefined ? undefined : map?.lineAt(currentAddress.value);
  const lines = breakpoints.value.flatMap((point) =>
    'file' in point && point.file === path ? [point.line] : [],
  );
  const marks = {
    marked: current?.file === path ? [current.line] : [],
    breakpoints: lines,
    reveal: reveal.value,
    onBreakpoint(clicked: number) {
      typing.value = false;
      // A label or a comment stands for the code below it.
      const line = lines.includes(clicked)
        ? clicked
        : (map?.codeFrom(path, clicked)[0]?.line ?? clicked);
      breakpoints.value = toggled(breakpoints.value, { file: path, line });
    },
  };
  if (!own) return <FileEditor path={path} {...marks} />;
  return <ProjectEditor own={own} path={path} text={text} original={original ?? ''} {...marks} />;
}

function showDisassembly(on: boolean): void {
  const now = session.peek();
  if (!on || !now) return showLine(openPath.peek(), reveal.peek()?.line ?? 1);
  const onShow = now.map.codeFrom(openPath.peek(), reveal.peek()?.line ?? 1)[0]?.address;
  prefersDisassembly.value = true;
  disassembled.value = { address: currentAddress.peek() ?? onShow ?? pcOf(now.debug.machine) };
}

export function CodePane() {
  const now = session.value;
  const target = now && disassembled.value;
  // Only the tricks have their lines timed.
  const isTrick = !project.value && openPath.value.startsWith('tricks/');
  const hasSource = paths.value.includes(openPath.value);
  return (
    <section class="lab-code" aria-label="Code" data-costs={isTrick ? '' : undefined}>
      <div class="lab-code-bar">
        {hasSource ? (
          <>
            <Select
              label="File"
              value={openPath.value}
              options={paths.value}
              onChange={(path) => showLine(path, 1)}
            />
            <Toggle label="Disassembly" bind={binding(!!target, showDisassembly)} />
          </>
        ) : (
          <span class="control-label">
            This ROM came without source, so here is its disassembly.
          </span>
        )}
      </div>
      {now && target ? (
        <Disassembly {...now} target={target} />
      ) : (
        hasSource && (
          <Source key={`${project.value?.name}/${openPath.value}`} path={openPath.value} />
        )
      )}
    </section>
  );
}
