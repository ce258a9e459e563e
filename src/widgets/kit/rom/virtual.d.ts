// Modules that src/site/rom/integration.ts makes from rom/ while the site is built.

declare module 'virtual:trickbook/rom' {
  export const deflated: string;
  /** Every symbol, but of the local labels only those of the tricks. */
  export const names: string;
  export const steps: number[];
}

declare module 'virtual:trickbook/starters' {
  /** By scene, the ROM with only what that scene needs. */
  export const starters: Record<string, () => Promise<import('./unpack.ts').PackedCartridge>>;
}

declare module 'virtual:trickbook/sources' {
  /** The text of each assembly file, by its path under rom/. */
  export const sources: Record<string, string>;
  /** The files of generated/art/: their text, or where their bytes are in the book's ROM. */
  export const art: Record<string, string | [start: number, end: number]>;
}

declare module 'virtual:trickbook/lines' {
  /** For each file, three numbers for each line that made bytes: line, address, length. */
  export const lines: Record<string, number[]>;
}

declare module 'virtual:trickbook/server' {
  /** What only the build can do. In a browser it is undefined, and costs nothing. */
  export const server: typeof import('../../../site/rom/server.ts').server | undefined;
}
