/** The `name=value` options of the command line. */
import { assemble } from '../asm/index.ts';

export function splitSetting(setting: string): [name: string, value: string | undefined] {
  const [name, ...value] = setting.split('=');
  return [name.trim(), value.length > 0 ? value.join('=').trim() : undefined];
}

/** A number in any of the assembler's notations, or undefined if the text is none. */
export function numberIn(text: string): number | undefined {
  const { symbols, errors } = assemble(`value equ ${text}`);
  return errors.length === 0 ? symbols.value : undefined;
}
