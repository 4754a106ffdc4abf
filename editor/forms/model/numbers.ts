import { clamp } from '../../clamp.js';
import type { Limits } from './field.js';

export const UNLIMITED: Limits = { least: -Infinity, most: Infinity };

/** Without the noise of binary fractions, and never -0. */
export const tidy = (x: number, digits = 6): number => Number(x.toPrecision(digits)) + 0;

export const snap = (x: number, step: number): number => tidy(Math.round(x / step) * step, 12);

export function within(x: number, { least, most, isWhole }: Limits): number {
  return clamp(isWhole ? Math.round(x) : x, least, most);
}

/** A power of ten that is a small part of `x`: what an arrow key adds. */
export function stepOf(x: number, { least, most, isWhole }: Limits): number {
  if (isWhole) return 1;
  if (most - least <= 1) return 0.01;
  // Counting from 2 keeps the step the same on both sides of 1, 10 and 100, where values tend to start.
  return x === 0 ? 0.1 : Math.max(10 ** (Math.floor(Math.log10(Math.abs(x) / 2)) - 1), 0.001);
}

/** Shift makes a step ten times as large, and Alt a tenth. */
export function paceOf({ shiftKey, altKey }: { shiftKey: boolean; altKey: boolean }): number {
  return shiftKey ? 10 : altKey ? 0.1 : 1;
}

/** Undefined for text that is no finite number. */
export function parseNumber(text: string): number | undefined {
  const number = /^\s*[-+]?[\d.]+(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(number) ? number : undefined;
}
