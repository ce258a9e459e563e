import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { type Toolchain, TOOLCHAINS } from '../../cartridge/export/toolchains.ts';
import { routineNamed } from '../../cartridge/routines.ts';
import {
  Button,
  Choice,
  figure,
  Note,
  Row,
  useFigure,
  useOnReset,
  useSetting,
} from '../kit/index.ts';
import { download } from './download.ts';
import { Parameters, useParameters } from './Parameters.tsx';
import { Preview } from './Preview.tsx';
import type { ExportReply, ExportRequest } from './worker.ts';
import './export.css';

const loadExporter = () => import('./exporter.ts');
const TOOLCHAIN_NAMES = Object.keys(TOOLCHAINS) as Toolchain[];
/** So that dragging a slider does not start a worker for each value on the way. */
const SETTLE_MILLISECONDS = 80;
const LOAD_FAILED = 'The exporter could not be loaded. Check your connection and reload the page.';

/** The latest reply, and whether it answers this request. Nothing is loaded until `wanted`. */
function useExport(request: ExportRequest, wanted: boolean) {
  const latest = useSignal<{ request: ExportRequest; reply: ExportReply } | undefined>(undefined);
  const current = latest.value?.request === request;
  useEffect(() => {
    if (!wanted || current) return;
    const controller = new AbortController();
    const onReply = (reply: ExportReply) => (latest.value = { request, reply });
    const start = () =>
      loadExporter().then(
        ({ startExport }) => startExport(request, onReply, controller.signal),
        () => onReply({ error: LOAD_FAILED }),
      );
    const timer = setTimeout(start, latest.value ? SETTLE_MILLISECONDS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [request, wanted]);
  return { reply: latest.value?.reply, current };
}

/** Exports one of `routines`, with the page's edits, for the toolchain that the reader picks. */
export const TakeItHome = figure(({ routines }: { routines: string[] }) => {
  const { edition, preloads } = useFigure();
  const name = useSetting('routine', routines[0], { choices: routines });
  const toolchain = useSetting<Toolchain>('toolchain', 'sgdk', { choices: TOOLCHAIN_NAMES });
  const all = useParameters([...new Set(routines.flatMap((one) => routineNamed(one).parameters))]);
  const previewing = useSignal(false);
  const downloading = useSignal(false);
  useOnReset(() => (previewing.value = false));
  preloads.add(loadExporter);

  const routine = routineNamed(name.value);
  const bindings = new Map(
    [...all].filter(([parameter]) => routine.parameters.includes(parameter)),
  );
  const parameters = Object.fromEntries([...bindings].map(([key, { value }]) => [key, value]));
  const edits = edition.value?.edits;
  const request = useMemo(
    () => ({ routine: routine.name, sources: edits ?? {}, parameters }),
    [routine, edits, JSON.stringify(parameters)],
  );
  const wanted = previewing.value || downloading.value;
  const { reply, current } = useExport(request, wanted);
  const bundle = reply && 'bundles' in reply ? reply.bundles[toolchain.value] : undefined;
  const error = current && reply && 'error' in reply ? reply.error : undefined;

  useEffect(() => {
    if (!downloading.value || !current) return;
    downloading.value = false;
    const file = `trickbook-${routine.name}-${toolchain.value}.zip`;
    if (bundle) download(file, bundle.zip, 'application/zip');
  }, [downloading.value, current]);

  const edited = edits && routine.file in edits ? 'Your edits are in it. ' : '';
  const advice = edited + TOOLCHAINS[toolchain.value].use;
  return (
    <>
      <Row>
        {routines.length > 1 && <Choice label="Routine" bind={name} />}
        <Choice label="For" bind={toolchain} format={(key) => TOOLCHAINS[key].name} />
      </Row>
      <Parameters bindings={bindings} />
      <Row>
        <Button onClick={() => (downloading.value = true)}>Download zip</Button>
        <Button onClick={() => (previewing.value = !previewing.value)}>
          {previewing.value ? 'Hide preview' : 'Preview'}
        </Button>
      </Row>
      <Note>
        <span role="status" class="export-status" data-tone={error && 'bad'}>
          {error ?? (wanted && !current ? 'Assembling it and measuring it…' : advice)}
        </span>
      </Note>
      {previewing.value && bundle && <Preview files={bundle.files} stale={!current} />}
    </>
  );
});
