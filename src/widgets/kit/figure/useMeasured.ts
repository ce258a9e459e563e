import { useMemo } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import { isEdited } from '../rom/edition.ts';
import { useFigure, useHasChanged } from './context.ts';

/**
 * A result that is too slow to work out as the page loads. The build puts it in the page as JSON,
 * so keep it small; the browser runs `measure` only once the ROM or one of `deps` has changed.
 */
export function useMeasured<T>(name: string, measure: () => T, deps: unknown[] = []): T {
  const { handover, edition, live } = useFigure();
  const mountedLive = useMemo(() => live.peek(), []);
  const stale = useHasChanged(deps) || isEdited(edition.value) || mountedLive;
  return useMemo(() => {
    if (server) handover.measured[name] ??= measure();
    return stale ? measure() : (handover.measured[name] as T);
  }, [edition.value, ...deps]);
}
