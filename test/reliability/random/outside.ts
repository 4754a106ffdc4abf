// What a batch's sprites cover under any camera, as the fields of `SpriteBatch` describe them.
import type { Bounds, SpriteBatch, World } from 'iskra';

const AXES = ['x', 'y', 'z'] as const;

/** How far sprite `i` reaches from its position along an axis, to the low side and to the high one. */
function reachOf(batch: SpriteBatch, i: number, axis: number): number[] {
  const { type, pivot = [0, 0], attributes } = batch;
  const [width, height] = [batch.width[i], batch.height?.[i] ?? 0];
  const [right, up] = [batch.right, batch.up].map((vectors) => vectors?.[AXES[axis]][i] ?? 0);
  if (batch.sizeUnit === 'pixels') return [0];
  if (type === 'ribbon') return [-1, 1].map((side) => (side * width * (batch.up ? up : 1)) / 2);
  if (type === 'mesh') {
    const { vertices } = batch.drawing!.mesh!;
    const sides = [right * width, up * height, attributes![`forward${axis}`][i] * attributes!.size2[i]];
    return Array.from({ length: vertices.length / 12 }, (_, n) =>
      sides.reduce((sum, side, k) => sum + side * vertices[12 * n + k], 0),
    );
  }
  const speed = Math.hypot(...AXES.map((name) => batch.direction?.[name][i] ?? 0));
  const length = Math.abs(height) + (batch.stretch?.[i] ?? 0) * speed;
  return [-0.5, 0.5].flatMap((x) =>
    [-0.5, 0.5].flatMap((y) => {
      if (type === 'quad') return (x - pivot[0]) * width * right + (y - pivot[1]) * height * up;
      const radius = Math.hypot((x - pivot[0]) * width, (y - pivot[1]) * length);
      return [-radius, radius];
    }),
  );
}

/** The least box round all that a world shows. Undefined if that is nothing. */
export function coveredBy(world: World): Bounds | undefined {
  const box: Bounds = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
  const add = (axis: number, at: number, reach: number[]) => {
    box.min[axis] = Math.min(box.min[axis], at + Math.min(...reach));
    box.max[axis] = Math.max(box.max[axis], at + Math.max(...reach));
  };
  for (const batch of world.sprites())
    for (let i = 0; i < batch.count; i++)
      AXES.forEach((name, axis) => add(axis, batch[name][i], reachOf(batch, i, axis)));
  for (const { count, x, y } of world.cells())
    for (let i = 0; i < count; i++)
      [x[i], y[i], 0].forEach((at, axis) => add(axis, at, [0, axis < 2 ? 1 : 0]));
  return box.min[0] < Infinity ? box : undefined;
}

/** How far the first box sticks out of the second. */
export const excessOf = (inner: Bounds, outer: Bounds) =>
  Math.max(0, ...[0, 1, 2].flatMap((i) => [outer.min[i] - inner.min[i], inner.max[i] - outer.max[i]]));
