import { clamp01 } from '../../../math/clamp.js';
import { toSrgb } from '../../../meshes/part.js';
import { toLinear } from '../../shared/colors.js';
import { firstIndex } from '../../shared/keyframes.js';
import type { Item } from '../scene/item.js';

export interface Gradient {
  readonly knots: readonly number[];
  at(t: number): number[];
}

const [CONSTANT, CUBIC] = [1, 2];

type ColorMap = (rgb: readonly number[]) => number[];
const times = (rows: number[][], [r, g, b]: readonly number[]): number[] =>
  rows.map((row) => row[0] * r + row[1] * g + row[2] * b);

/** Oklab is a linear map of the cube roots of these cone responses, so a mix of the roots is a mix in Oklab. */
const TO_CONES = [
  [0.41222147, 0.53633254, 0.05144599],
  [0.2119035, 0.68069955, 0.10739696],
  [0.08830246, 0.28171884, 0.6299787],
];
const FROM_CONES = [
  [4.07674166, -3.30771159, 0.23096993],
  [-1.268438, 2.6097574, -0.3413194],
  [-0.00419609, -0.70341861, 1.7076147],
];

/** Into and out of each `interpolation_color_space`. */
const SPACES: readonly (readonly [ColorMap, ColorMap])[] = [
  [(rgb) => [...rgb], (rgb) => [...rgb]],
  [(rgb) => rgb.map(toLinear), (rgb) => rgb.map(toSrgb)],
  [
    (rgb) => times(TO_CONES, rgb.map(toLinear)).map(Math.cbrt),
    (roots) =>
      times(
        FROM_CONES,
        roots.map((root) => root ** 3),
      ).map(toSrgb),
  ],
];

const catmullRom = (p: number, a: number, b: number, q: number, u: number): number =>
  a + 0.5 * u * (b - p + u * (2 * p - 5 * a + 4 * b - q + u * (3 * (a - b) + q - p)));

/** Of a `Gradient`, or of a texture that is made from one. */
export function readGradient(item: Item | undefined): Gradient | undefined {
  if (!item) return undefined;
  if (item.type.startsWith('GradientTexture')) {
    const gradient = readGradient(item.resource('gradient'));
    if (!gradient || item.flag('use_hdr')) return gradient;
    return { knots: gradient.knots, at: (t) => gradient.at(t).map(clamp01) };
  }
  if (item.type !== 'Gradient') {
    item.lose('', 'dropped', item.file?.fault ?? 'only a gradient is read here');
    return undefined;
  }
  const colors = item.numbers('colors', [0, 0, 0, 1, 1, 1, 1, 1]);
  const offsets = item.numbers('offsets', [0, 1]);
  const mode = item.number('interpolation_mode');
  const [into, outOf] = SPACES[item.number('interpolation_color_space')] ?? SPACES[0];
  const stops = Array.from({ length: Math.floor(colors.length / 4) }, (_, i) => ({
    t: offsets[i] ?? 0,
    color: [...into(colors.slice(4 * i, 4 * i + 3)), colors[4 * i + 3]],
  })).sort((a, b) => a.t - b.t);
  if (stops.length === 0) stops.push({ t: 0, color: [0, 0, 0, 1] });
  const stop = (i: number): (typeof stops)[0] => stops[Math.min(Math.max(i, 0), stops.length - 1)];
  return {
    knots: stops.map(({ t }) => t),
    at(t) {
      const next = firstIndex(stops.length, (i) => stops[i].t > t);
      const [p, a, b, q] = [stop(next - 2), stop(next - 1), stop(next), stop(next + 1)];
      const u = a === b || mode === CONSTANT ? 0 : (t - a.t) / (b.t - a.t);
      const mixed = a.color.map((from, c) =>
        mode === CUBIC
          ? catmullRom(p.color[c], from, b.color[c], q.color[c], u)
          : from + (b.color[c] - from) * u,
      );
      return [...outOf(mixed.slice(0, 3)), mixed[3]];
    },
  };
}
