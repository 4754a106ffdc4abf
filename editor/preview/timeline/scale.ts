import { clamp } from '../../clamp.js';
import { page, type Range } from './transport.js';

/** Where a time lies across the page, from 0 to 1. */
export function shareOf(seconds: number): number {
  const { from, to } = page.value;
  return clamp((seconds - from) / (to - from), 0, 1);
}

export const placeOf = (seconds: number): string => `${shareOf(seconds) * 100}%`;

export const spanOf = (from: number, to: number): { left: string; width: string } => ({
  left: placeOf(from),
  width: `${(shareOf(to) - shareOf(from)) * 100}%`,
});

/** The time under a pointer, also beyond the page. */
export function timeAt({ clientX }: MouseEvent, track: DOMRect, { from, to }: Range): number {
  return from + (to - from) * ((clientX - track.left) / track.width);
}

/** The times `first`, `first + every` and so on that are on the page. */
export function repeatsOn({ from, to }: Range, first: number, every: number): number[] {
  const start = Math.max(0, Math.ceil((from - first) / every - 1e-9));
  const count = Math.floor((to - first) / every + 1e-9) - start + 1;
  return Array.from({ length: Math.max(0, count) }, (_, i) => first + (start + i) * every);
}

/** The roundest step that cuts a length into at most `parts`. */
export function roundStep(length: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(length / parts));
  return [1, 2, 5, 10].map((digit) => digit * power).find((step) => length / step <= parts + 1e-9) as number;
}
