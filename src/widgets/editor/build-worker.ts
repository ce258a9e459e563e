// Rebuilds the ROM and measures its lines, so that typing never waits for either.
import { expose } from 'comlink';
import type { ArtFiles } from '../../cartridge/art/index.ts';
import type { Build, Sources } from '../../cartridge/build.ts';
import { buildCode } from '../../cartridge/build-code.ts';
import { measureLines, probesFor } from '../../cartridge/judge/line-costs.ts';

const BUILDS_TO_WARM = 5;

export class Workshop {
  private readonly sources: Sources;
  private readonly art: ArtFiles;
  private latest?: { key: string; build: Build };
  private builds = 0;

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
    // Only an open editor asks for this.
    setTimeout(() => this.warmUp());
    return measureLines(build, file, probesFor(build, file));
  }

  /** The first few builds are several times slower, so they are done before the reader types. */
  private warmUp(): void {
    if (this.builds >= BUILDS_TO_WARM) return;
    this.builds++;
    buildCode(this.sources, this.art);
    setTimeout(() => this.warmUp());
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
