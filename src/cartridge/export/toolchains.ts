export const TOOLCHAINS = {
  sgdk: { name: 'SGDK', use: 'Put these files in your src/ folder and include the header.' },
  gas: { name: 'GNU as', use: 'Assemble it with as -m68000 and link it in.' },
  motorola: { name: 'Motorola', use: 'Include it in your source, at an even address.' },
  bin: { name: 'Raw tables', use: 'Big-endian bytes, for incbin or a resource compiler.' },
} as const;

export type Toolchain = keyof typeof TOOLCHAINS;

/** Contents by file name. */
export type ExportedFiles = Record<string, string | Uint8Array>;
