import type { Pixels } from '../../../images/pixels.js';
import { clamp01 } from '../../../math/clamp.js';
import { WHITE } from '../../shared/colors.js';
import type { Item } from '../scene/item.js';
import { readCurves } from '../values/curve.js';
import { readGradient } from '../values/gradient.js';
import { paint, readTexels } from './images.js';
import { noiseLike } from './noise.js';

/** A picture, and the size at which Godot draws it in 2D. */
export interface Picture {
  readonly pixels: Pixels;
  readonly size: readonly number[];
}

/** These are smooth, so a larger one would cost time and show no more. */
const MAX_GRADIENT_SIDE = 512;
const MAX_NOISE_SIDE = 256;
const RAMP_STEPS = 1023;

const [RADIAL, SQUARE, CONIC] = [1, 2, 3];
const [REPEAT, MIRROR] = [1, 2];

type Ramp = (t: number) => readonly number[];
type ColorAt = (u: number, v: number) => readonly number[];

function painted(size: readonly number[], maxSide: number, colorAt: ColorAt): Picture {
  const shrink = Math.min(1, maxSide / Math.max(...size));
  const [width, height] = size.map((side) => Math.ceil(side * shrink));
  return {
    size,
    pixels: paint(width, height, (x, y) => colorAt(x / (width - 1 || 1), y / (height - 1 || 1))),
  };
}

const sizeOf = (item: Item, width: number, height: number): number[] =>
  [item.number('width', width), item.number('height', height)].map((side) => Math.max(1, Math.round(side)));

/** A table of a gradient, since it is read for each pixel. */
function rampOf(item: Item | undefined, fallback: Ramp = () => WHITE): Ramp {
  const gradient = readGradient(item);
  if (!gradient) return fallback;
  const table = Array.from({ length: RAMP_STEPS + 1 }, (_, i) => gradient.at(i / RAMP_STEPS));
  return (t) => table[Math.round(clamp01(t || 0) * RAMP_STEPS)];
}

function gradient2D(item: Item): Picture {
  const ramp = rampOf(item.resource('gradient'));
  const [[x0, y0], [x1, y1]] = [item.vector('fill_from', [0, 0]), item.vector('fill_to', [1, 0])];
  const [dx, dy, fill, repeat] = [x1 - x0, y1 - y0, item.number('fill'), item.number('repeat')];
  const offsetAt = (x: number, y: number): number => {
    if (!dx && !dy) return 0;
    if (fill === RADIAL) return Math.sqrt((x * x + y * y) / (dx * dx + dy * dy));
    if (fill === SQUARE) return Math.max(Math.abs(x), Math.abs(y)) / Math.max(Math.abs(dx), Math.abs(dy));
    if (fill === CONIC) return (Math.atan2(dx * y - dy * x, dx * x + dy * y) / (2 * Math.PI) + 1) % 1;
    return (x * dx + y * dy) / (dx * dx + dy * dy);
  };
  return painted(sizeOf(item, 64, 64), MAX_GRADIENT_SIDE, (u, v) => {
    const t = offsetAt(u - x0, v - y0);
    return ramp(
      repeat === REPEAT ? t - Math.floor(t) : repeat === MIRROR ? 1 - Math.abs((Math.abs(t) % 2) - 1) : t,
    );
  });
}

function gradient1D(item: Item): Picture {
  const size = sizeOf(item, item.isGodot3 ? 2048 : 256, 1);
  return painted(size, MAX_GRADIENT_SIDE, rampOf(item.resource('gradient')));
}

function curves(item: Item): Picture {
  const all = readCurves(item) ?? [];
  const colorAt: ColorAt = (u) => [...[0, 1, 2].map((c) => (all[c] ?? all[0])?.at(u) ?? 0), 1];
  return painted(sizeOf(item, 256, 1), MAX_GRADIENT_SIDE, colorAt);
}

function noise(item: Item): Picture {
  const [source, size] = [item.resource('noise'), sizeOf(item, 512, 512)];
  if (!source) throw new Error('it has no noise');
  item.lose('noise', 'approximated', 'the noise has the same grain, but another pattern');
  const at = noiseLike(source, size);
  const probes = Array.from({ length: 4096 }, (_, i) => at((i % 64) / 64, Math.floor(i / 64) / 64));
  const isStretched = item.flag('normalize', !item.isGodot3);
  const [low, high] = isStretched ? [Math.min(...probes), Math.max(...probes)] : [-2, 2];
  const ramp = rampOf(item.resource('color_ramp'), (t) => [t, t, t, 1]);
  const isInverted = item.flag('invert');
  return painted(size, MAX_NOISE_SIDE, (u, v) => {
    const t = (at(u, v) - low) / (high - low);
    return ramp(isInverted ? 1 - t : t);
  });
}

function embedded(item: Item): Picture {
  const texels = readTexels(item);
  const { width, height } = texels;
  return { size: [width, height], pixels: paint(width, height, (x, y) => texels.at(y * width + x)) };
}

/** The textures that a scene describes and does not load. Each may throw an `Error` that says why not. */
export const GENERATORS = new Map<string, (item: Item) => Picture>([
  ['GradientTexture2D', gradient2D],
  ['GradientTexture1D', gradient1D],
  ['GradientTexture', gradient1D],
  ['CurveTexture', curves],
  ['CurveXYZTexture', curves],
  ['NoiseTexture2D', noise],
  ['NoiseTexture', noise],
  ['ImageTexture', embedded],
]);
