// Numbers as the book writes them.

export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));

/** 0, 1, … count − 1. */
export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** `$00FF`. A negative value appears as the 68000 holds it. */
export const hex = (value: number, digits = 4) =>
  '$' + (value >>> 0).toString(16).toUpperCase().padStart(digits, '0').slice(-digits);

/** `%1010`; with `digits`, exactly that many. */
export const binary = (value: number, digits = 0) =>
  '%' + (value >>> 0).toString(2).padStart(digits, '0').slice(-digits);

/** `−1,234.50`, with a true minus sign. */
export function decimal(value: number, places = 0): string {
  const [whole = '', fraction] = Math.abs(value).toFixed(places).split('.');
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits;
}
