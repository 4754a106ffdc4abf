import { DECIMAL_POINT, quote } from './wording.js';

/** A number as other programs' files write it. `Number` alone would take a blank, `0x10` and `Infinity` too. */
export const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** For text that should have been a number. */
export function notANumber(text: string): string {
  const hint = /^[-+]?[\d.]*,\d+(e[-+]?\d+)?$/i.test(text) ? `; ${DECIMAL_POINT}, and no commas` : '';
  return `expected a number, found ${quote(text)}${hint}`;
}
