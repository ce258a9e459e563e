/** What can go wrong in a source, and how much of it the assembler will take. */

export interface Place {
  file: string;
  /** From 1. */
  line: number;
}

export interface AssemblyError extends Place {
  /** From 1, in characters; a tab counts as one. */
  column: number;
  message: string;
}

export const formatError = ({ file, line, column, message }: AssemblyError): string =>
  `${file}:${line}:${column}: ${message}`;

/** Abandons the current line. The assembler notes it and carries on with the next. */
export class LineError extends Error {
  /** Where in the line's text, from 0. */
  at: number;

  constructor(message: string, at: number) {
    super(message);
    this.at = at;
  }
}

/** Abandons the whole assembly, since what follows would only repeat the complaint. */
export class FatalError extends LineError {
  /** Without a position, it is shown at the line's operation. */
  constructor(message: string, at = -1) {
    super(message, at);
  }
}

const MEBIBYTE = 1024 * 1024;

export const LIMITS = {
  /** All source files together. */
  sourceBytes: 16 * MEBIBYTE,
  outputBytes: 8 * MEBIBYTE,
  /** Macros, includes and loops inside one another. */
  depth: 100,
  repeatCount: 131_072,
  /** Lines read, counting each turn of a loop and each use of a macro. */
  expandedLines: 1_000_000,
  expandedBytes: 32 * MEBIBYTE,
  /** Before and after macro arguments are put in. */
  lineLength: MEBIBYTE,
  nameLength: 255,
  termsInExpression: 500,
  errors: 200,
} as const;

export const inMebibytes = (bytes: number): string => `${bytes / MEBIBYTE} MiB`;

export const hex = (value: number): string =>
  `${value < 0 ? '-' : ''}$${Math.abs(value).toString(16).toUpperCase()}`;
