import { useMemo, useRef } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { useFigure } from '../figure/context.ts';
import { figureParameters } from '../figure/registry.ts';
import { builder, cartridgeFor, changedParameters, loadBuilder, type Variant } from './edition.ts';
import { needsAssembler } from './edition.ts';

/**
 * The page's ROM, rebuilt with this figure's parameters and tables. While the assembler is on its
 * way, the figure keeps the cartridge that it had.
 */
export function useCartridge({ parameters, tables, routines }: Variant = {}): Cartridge {
  const figure = useFigure();
  const edition = figure.edition.value;
  const changed = changedParameters(parameters);
  if (parameters) {
    if (needsAssembler(parameters)) figure.preloads.add(loadBuilder);
    figureParameters.set(figure.id, changed);
  }
  if (server && needsAssembler(changed)) figure.handover.needsBuilder = true;

  const wanted = useMemo(
    () => cartridgeFor(edition, { parameters, tables, routines }),
    [edition, JSON.stringify([changed, tables, routines]), parameters && builder.value],
  );
  if (!wanted) void loadBuilder();
  const latest = useRef(edition.cartridge);
  return (latest.current = wanted ?? latest.current);
}
