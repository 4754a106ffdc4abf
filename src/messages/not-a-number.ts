import { DECIMAL_POINT, quote } from './wording.js';

/** For text that should have been a number. */
export function notANumber(text: string): string {
  const hint = /^[-+]?[\d.]*,\d+(e[-+]?\d+)?$/i.test(text) ? `; ${DECIMAL_POINT}, and no commas` : '';
  return `expected a number, found ${quote(text)}${hint}`;
}
