import type { Value } from '../../compiler/modules/values/schema.js';
import { tidy } from './numbers.js';
import { type Color, colorTerm } from './colors.js';
import type { CurveKey } from './curves.js';
import { keysAt } from './keyframes.js';

export interface GradientOptions {
  /** Where alpha has keys of its own. */
  readonly alphas?: readonly { readonly time: number; readonly alpha: number }[];
  /** Between two keys it holds the colour of the earlier one, as in Godot, or of the later one, as in Unity. */
  readonly holds?: 'earlier' | 'later';
  /** Multiplies every colour. */
  readonly tint?: Color;
  readonly over?: string;
}

/** sRGB colours over life, or `over` an expression: one colour if they are all the same. */
export function gradientOf(
  colors: readonly { readonly time: number; readonly color: Color }[],
  { alphas, holds, tint = [], over }: GradientOptions = {},
): Value {
  const channels = [0, 1, 2, 3].map((c) =>
    (c === 3 && alphas?.length
      ? alphas.map(({ time, alpha }) => ({ time, value: alpha }))
      : colors.map(({ time, color }) => ({ time, value: color[c] ?? 1 }))
    ).sort((a, b) => a.time - b.time),
  );
  // Each time is looked at from both sides, which differ at a step.
  const channelAt = (keys: CurveKey[], time: number, isAfter: boolean): number => {
    const next = keys.findIndex((key) => (isAfter ? key.time > time : key.time >= time));
    if (next < 1) return keys.at(next)?.value ?? 1;
    const [from, to] = [keys[next - 1], keys[next]];
    const share = holds ? +(holds === 'later') : (time - from.time) / (to.time - from.time);
    return from.value + share * (to.value - from.value);
  };
  const curve = keysAt(
    channels.flat().map(({ time }) => time),
    (time, isAfter) => colorTerm(channels.map((keys, c) => channelAt(keys, time, isAfter) * (tint[c] ?? 1))),
  ).map(([time, color]) => [tidy(time), color]);
  const first = curve[0]?.[1] ?? colorTerm([0, 1, 2, 3].map((c) => tint[c] ?? 1));
  if (curve.every(([, color]) => `${color}` === `${first}`)) return first;
  return { curve, ...(over && { over }) } as unknown as Value;
}
