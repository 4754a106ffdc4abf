import { clamp } from '../../clamp.js';
import { tidy } from './numbers.js';

const isByte = (channel: number): boolean => channel >= 0 && channel <= 1;

/** `#rrggbb`, or `#rrggbbaa` if it is not opaque. Channels beyond 0 to 1 are cut. */
export function hexOf([red, green = red, blue = red, alpha = 1]: readonly number[]): string {
  const digits = [red, green, blue, alpha].map((channel) =>
    Math.round(clamp(channel || 0, 0, 1) * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('').replace(/ff$/, '')}`;
}

/** As text where text can hold it, and as numbers where it is brighter than white. */
export function colorTerm(channels: readonly number[]): string | number[] {
  return channels.slice(0, 3).every(isByte) ? hexOf(channels) : channels.map((channel) => tidy(channel, 4));
}
