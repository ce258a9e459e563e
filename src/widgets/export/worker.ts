// Exporting runs the routine some 400,000 times to measure it, so it stays off the page's thread.
import { strToU8, zipSync } from 'fflate';
import type { Sources } from '../../cartridge/build.ts';
import { type ExportedFiles, exportRoutine, type Toolchain } from '../../cartridge/export/index.ts';
import type { TrickParameters } from '../../cartridge/parameters.ts';

export interface ExportRequest {
  routine: string;
  sources: Sources;
  parameters: Partial<TrickParameters>;
}

export interface Bundle {
  files: ExportedFiles;
  zip: Uint8Array<ArrayBuffer>;
}

export type ExportReply = { bundles: Record<Toolchain, Bundle> } | { error: string };

function bundle(files: ExportedFiles): Bundle {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return { files, zip: new Uint8Array(zipSync(Object.fromEntries(entries))) };
}

function answer({ routine, sources, parameters }: ExportRequest): ExportReply {
  try {
    const { sgdk, gas, motorola, bin } = exportRoutine(routine, sources, { parameters });
    return {
      bundles: {
        sgdk: bundle(sgdk),
        gas: bundle(gas),
        motorola: bundle(motorola),
        bin: bundle(bin),
      },
    };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<ExportRequest>) => postMessage(answer(data));
