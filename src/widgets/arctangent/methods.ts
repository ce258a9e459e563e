// The five arctangents, and the one that the book only quotes.
import { type Look, type Tone, useSetting } from '../kit/index.ts';

export interface Method {
  name: string;
  routine: string;
  /** Its number in the ROM's scenes. */
  constant: string;
  /** The unit of its answer. The search counts in the sine table's rows. */
  stepsInTurn: number | 'SINE_TURN';
  /** It keeps this colour in prose and figures. */
  look: Look & { tone: Tone };
}

const method = (name: string, routine: string, constant: string, tone: Tone): Method => ({
  name,
  routine,
  constant,
  stepsInTurn: 256,
  look: { tone, part: routine },
});

export const SEARCH: Method = {
  ...method('Search', 'SearchAngle', 'AIM_SEARCH', 'e'),
  stepsInTurn: 'SINE_TURN',
};
export const MAP = method('Map', 'MapAngle', 'AIM_MAP', 'b');
export const DIVISION = method('Division', 'DivideAngle', 'AIM_DIVIDE', 'a');
export const LOGS = method('Logs', 'LogAngle', 'AIM_LOG', 'c');
export const CORDIC = method('CORDIC', 'CordicAngle', 'AIM_CORDIC', 'd');

export const METHODS = [SEARCH, MAP, DIVISION, LOGS, CORDIC];

export const methodNamed = (name: string) => METHODS.find((each) => each.name === name) ?? LOGS;

/** A setting that picks a method by name. */
export function useMethod(initial: Method) {
  const bind = useSetting('method', initial.name, { choices: METHODS.map(({ name }) => name) });
  return { bind, method: methodNamed(bind.value) };
}

/**
 * `F16_atan2` of SGDK 2.12's released library. These figures are quoted, not measured by this
 * book: they come from calling it on a cycle-exact 68000, for 101,600 offsets of at least `beyond`
 * pixels. It takes its arguments on the stack, and only its mean cost is known.
 */
export const SGDK = { meanCycles: 1043, meanError: 1.49, worstError: 6.45, beyond: 32 };
