import { useMemo } from 'preact/hooks';
import { call, type CallInput, type CallResult } from '../../../cartridge/call.ts';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import type { Fault } from '../../../cartridge/fault.ts';
import { type Trace, trace } from '../../../cartridge/trace.ts';
import type { Variant } from '../rom/edition.ts';
import { describeFault } from '../rom/faults.ts';
import { useCartridge } from '../rom/useCartridge.ts';

export interface RoutineOptions extends Variant {
  /** Return a fault in the result, for a figure that is about one. Otherwise it stops the figure. */
  allowFault?: boolean;
}

/** Passes a result through, or stops the figure with its fault in plain words. */
export function checked<Result extends { fault?: Fault }>(cartridge: Cartridge, result: Result) {
  if (result.fault) throw new Error(describeFault(result.fault, cartridge));
  return result;
}

const hookFor =
  <Result extends CallResult>(run: (...of: Parameters<typeof call>) => Result) =>
  (routine: string, input: CallInput, options: RoutineOptions = {}) => {
    const cartridge = useCartridge(options);
    const result = useMemo(
      () => ({ ...run(cartridge, routine, input), cartridge }),
      [cartridge, routine, JSON.stringify(input)],
    );
    return options.allowFault ? result : checked(cartridge, result);
  };

/** Calls a routine on a scratch 68000, and again whenever the input or the ROM changes. */
export const useCall = /* @__PURE__ */ hookFor<CallResult>(call);

/** The same, with every instruction recorded. */
export const useTrace = /* @__PURE__ */ hookFor<Trace>(trace);
