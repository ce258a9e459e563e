// Rebuilds the ROM and measures its lines, so that typing never waits for either.
import { expose } from 'comlink';
import type { ArtFiles } from '../../cartridge/art/index.ts';
import type { Build, Sources } from '../../cartridge/build.ts';
import { buildCode } from '../../cartridge/build-code.ts';
import { measureLines, probesFor } from '../../cartridge/judge/line-costs.ts';

export class Workshop {
  private readonly sources: Sources;
  private readonly art: ArtFiles;
  private latest?: { key: string; build: Build };

  constructor(sources: Sources, art: ArtFiles) {
    this.sources = sources;
    this.art = art;
  }

  /** A build that has failed is only its errors, which are quicker to send. */
  build(edits: Sources): Build | Pick<Build, 'errors'> {
    const build = this.built(edits);
    return build.errors.length > 0 ? { errors: build.errors } : build;
  }

  measure(edits: Sources, file: string) {
    const build = this.built(edits);
    return measureLines(build, file, probesFor(build, file));
  }

  private built(edits: Sources): Build {
    const key = JSON.stringify(edits);
    if (this.latest?.key !== key) {
      this.latest = { key, build: buildCode({ ...this.sources, ...edits }, this.art) };
    }
    return this.latest.build;
  }
}

expose(Workshop);
