// The heavy half of the export widget, loaded when the reader first asks for files.
import { sources } from 'virtual:trickbook/sources';
import type { ExportReply, ExportRequest } from './worker.ts';
import ExportWorker from './worker.ts?worker&inline';

/** `request.sources` need hold only the reader's edits. */
export function startExport(
  request: ExportRequest,
  onReply: (reply: ExportReply) => void,
  cancelled: AbortSignal,
): void {
  if (cancelled.aborted) return;
  const worker = new ExportWorker();
  const finish = (reply: ExportReply) => {
    worker.terminate();
    if (!cancelled.aborted) onReply(reply);
  };
  cancelled.addEventListener('abort', () => worker.terminate());
  worker.onerror = ({ message }) => finish({ error: message });
  worker.onmessage = ({ data }: MessageEvent<ExportReply>) => finish(data);
  worker.postMessage({ ...request, sources: { ...sources, ...request.sources } });
}
