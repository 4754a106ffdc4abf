// Each parser turns an option's text into its value, or refuses it as bad usage.
import { InvalidArgumentError } from 'commander';
import { parseHexColor } from '../../math/color.js';

/** Text is an expression of `time`. */
export type Params = Record<string, number | number[] | string>;
export type Color = readonly [number, number, number, number];
export interface Size {
  width: number;
  height: number;
}

export const BLACK: Color = [0, 0, 0, 1];

const NAMED_COLORS = new Map<string, Color>([
  ['black', BLACK],
  ['white', [1, 1, 1, 1]],
  ['transparent', [0, 0, 0, 0]],
]);

export function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`);
}

/** NaN unless the text is a finite number. `Number` alone takes a blank for zero. */
export function toNumber(text: string): number {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : NaN;
}

export function parseSeconds(text: string): number {
  const seconds = toNumber(text);
  return seconds >= 0 ? seconds : expected('seconds, 0 or more, such as 1.5');
}

/** A number or a fraction. Each command has its own limits. */
export function parseFps(text: string): number {
  const [frames, seconds = 1, ...more] = text.split('/').map(toNumber);
  const fps = frames / seconds;
  return frames > 0 && fps > 0 && fps < Infinity && more.length === 0
    ? fps
    : expected('a number or a fraction above 0, such as 60 or 30000/1001');
}

export function parseSeed(text: string): number {
  const seed = toNumber(text);
  return seed === seed >>> 0 ? seed : expected('a whole number from 0 to 4294967295');
}

export function parseSize(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  return width > 0 && height > 0
    ? { width, height }
    : expected('a width and a height in pixels, such as 640x480');
}

export function parseBackground(text: string): Color {
  const color = NAMED_COLORS.get(text.toLowerCase()) ?? parseHexColor(text);
  return color ?? expected("a colour such as '#203040' (in quotes), black, white or transparent");
}

/** Lets a list, such as `1,2` or `[cos(time), sin(time)]`, stand for a vector of the effect language. */
export function parseExpression(text: string): string {
  const list = text.replace(/^\[(.*)\]$/, '$1');
  let depth = 0;
  let count = 1;
  for (const character of list) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (character === ',' && depth === 0) count++;
  }
  return count >= 2 && count <= 4 ? `vec${count}(${list})` : text;
}

/** Adds one `name=value` to those before it. */
export function parseParam(text: string, params: Params = {}): Params {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? expected('name=value, such as heat=2');
  const numbers =
    parseHexColor(value) ??
    value
      .replace(/^\[(.*)\]$/, '$1')
      .split(',')
      .map(toNumber);
  if (numbers.some(Number.isNaN)) {
    if (/\btime\b|\bPI\b|[(*/?]|.[-+]/.test(value)) return { ...params, [name]: parseExpression(value) };
    expected('a number (2), a vector (1,2,3), a colour (#ff8800) or an expression of time after "="');
  }
  return { ...params, [name]: numbers.length === 1 ? numbers[0] : [...numbers] };
}
