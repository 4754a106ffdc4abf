import type { Camera, Pixels } from 'iskra/raster';
import { expect } from 'vitest';
import { cross, dot, normalize } from '../conformance/numbers.js';
import { burst } from '../conformance/stage.js';

/** A file whose emitters each show one still particle, by default a white square 8 units wide. */
export const squares = (...emitters: { draw?: object; [key: string]: unknown }[]) => ({
  version: 1,
  emitters: emitters.map(({ draw, ...keys }, i) => ({
    name: `square${i}`,
    spawn: burst(1),
    lifetime: 10,
    size: 8,
    ...keys,
    draw: { texture: 'square', ...draw },
  })),
});

/** A camera at `eye` that looks at the origin, with a field of view of 90° and planes at 1 and 100. */
export function perspective(eye: number[], up = [0, 1, 0]): Camera {
  const z = normalize(eye);
  const x = normalize(cross(up, z));
  const y = cross(z, x);
  const columns = [0, 1, 2].flatMap((i) => [x[i], y[i], z[i], 0]);
  return {
    view: [...columns, -dot(x, eye), -dot(y, eye), -dot(z, eye), 1],
    projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -101 / 99, -1, 0, 0, -200 / 99, 0],
  };
}

/** What `perspective` leaves in the depth buffer for a point `distance` ahead of it. */
export const depthAt = (distance: number) => (1 - 1 / distance) / (1 - 1 / 100);

/** The centre of the red channel's light, in pixels from the top left. */
export function centreOfLight({ width, data }: Pixels): number[] {
  let [sum, x, y] = [0, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    sum += data[4 * i];
    x += data[4 * i] * ((i % width) + 0.5);
    y += data[4 * i] * (Math.floor(i / width) + 0.5);
  }
  return [x / sum, y / sum];
}

/** Compares two pictures in steps of a byte: the mean over the channels that are lit in either, and the worst.
 * Against another engine, the share `strays` may fall on the other side of a hard edge. Where other pictures are
 * as right as `wanted`, `equals` draws them, and a channel's worst gap is that to the nearest. */
export function expectAlike(
  got: Pixels,
  wanted: Pixels,
  tolerance: { mean: number; worst: number; strays?: number },
  equals?: () => Pixels[],
) {
  const lit = [...got.data.keys()].filter((i) => i % 4 !== 3 && (got.data[i] > 0 || wanted.data[i] > 0));
  let gaps = lit.map((i) => Math.abs(got.data[i] - wanted.data[i]));
  expect(gaps.length, 'lit channels').toBeGreaterThan(0);
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length, 'mean gap').toBeLessThanOrEqual(tolerance.mean);
  if (equals && gaps.some((gap) => gap > tolerance.worst))
    for (const { data } of equals())
      gaps = lit.map((i, n) => Math.min(gaps[n], Math.abs(got.data[i] - data[i])));
  const worst = gaps.sort((a, b) => b - a)[Math.floor(gaps.length * (tolerance.strays ?? 0))];
  expect(worst, 'worst gap').toBeLessThanOrEqual(tolerance.worst);
}
