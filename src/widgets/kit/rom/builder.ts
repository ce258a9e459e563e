// The assembler and the ROM's sources: the heavy part, which a page loads only to rebuild.
import { sources } from 'virtual:trickbook/sources';
import { type Build, buildCartridge, type Sources } from '../../../cartridge/build.ts';
import type { TrickParameters } from '../../../cartridge/parameters.ts';

export { sources };

export const build = (edits: Sources, parameters?: Partial<TrickParameters>): Build =>
  buildCartridge({ ...sources, ...edits }, { parameters });
