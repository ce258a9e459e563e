import { CONDITIONS, FORMS } from '../../emu/m68k/encodings.ts';

const MNEMONICS = new Set(FORMS.map((form) => form.mnemonic));
const CONDITIONAL = new RegExp(`^(b|db|s)(${[...CONDITIONS, 'hs', 'lo', 'ra'].join('|')})$`);

/** The reference's anchor for an operation as written (`BNE.S` is `bcc`). A macro has none. */
export function referenceAnchor(written: string): string | undefined {
  const name = written.toLowerCase().replace(/\.\w$/, '');
  if (MNEMONICS.has(name)) return name;
  const family = CONDITIONAL.exec(name)?.[1];
  return family && `${family}cc`;
}
