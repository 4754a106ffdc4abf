import { toSrgb } from '../../meshes/part.js';
import { tidy } from './numbers.js';

export type Color = readonly number[];

export const WHITE: Color = [1, 1, 1, 1];

export const tinted = (color: Color, tint: Color): number[] => color.map((channel, i) => channel * tint[i]);

export const toLinear = (channel: number): number =>
  channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;

const onRgb = (color: Color, change: (channel: number) => number): number[] =>
  color.map((channel, i) => (i < 3 ? change(channel) : channel));

export const linearToSrgb = (color: Color): number[] => onRgb(color, toSrgb);
export const srgbToLinear = (color: Color): number[] => onRgb(color, toLinear);

/** Three or four sRGB numbers as an effect has them: in hex where that is exact. Alpha is kept within 0 to 1. */
export function colorTerm([red, green, blue, alpha = 1]: Color): string | number[] {
  const channels = [red, green, blue, Math.min(1, alpha)].map((channel) => Math.max(0, channel));
  const bytes = channels.map((channel) => Math.round(channel * 255));
  if (bytes.some((byte, i) => byte > 255 || Math.abs(byte - channels[i] * 255) > 0.02))
    return channels.map((channel) => tidy(Number(channel.toFixed(4))));
  const digits = bytes.map((byte) => byte.toString(16).padStart(2, '0'));
  return `#${digits.slice(0, bytes[3] === 255 ? 3 : 4).join('')}`;
}
