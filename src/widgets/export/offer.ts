import type { TrickParameters } from '../../cartridge/parameters.ts';
import { figureParameters } from '../kit/figure/registry.ts';
import { useFigure } from '../kit/index.ts';
import { changedParameters } from '../kit/rom/edition.ts';

/**
 * For a figure that rewrites a table without a rebuild: names the parameters that would give that
 * table, so that an export can copy them and a link can carry them.
 */
export function useOfferedParameters(parameters: Partial<TrickParameters>): void {
  figureParameters.set(useFigure().id, changedParameters(parameters));
}
