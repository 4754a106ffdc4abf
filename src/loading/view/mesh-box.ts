import { CORNER } from '../../plan/draw.js';
import type { Mesh, SpriteBatch } from '../../render/batches.js';
import { arrayOf } from '../../render/columns.js';
import type { Box } from '../../render/sprite-box.js';

/** Gives a function for what each of a batch's meshes covers, seen down -z, with y up. */
export function boxesOfMeshes(batch: SpriteBatch, yDown: boolean): (sprite: number) => Box {
  const { vertices } = batch.drawing?.mesh as Mesh;
  const ranges = [0, 1, 2].map(() => [Infinity, -Infinity]);
  for (let at = 0; at < vertices.length; at += CORNER.words)
    ranges.forEach((range, i) => {
      range[0] = Math.min(range[0], vertices[at + i]);
      range[1] = Math.max(range[1], vertices[at + i]);
    });
  const sizes = ranges.map((_, i) => arrayOf(batch, `size${i}`));
  const [across, up] = [1, yDown ? -1 : 1].map((sign, axis) => {
    const middles = arrayOf(batch, `position${axis}`);
    const turns = ['right', 'up', 'forward'].map((own) => arrayOf(batch, own + axis));
    return (sprite: number, end: typeof Math.min): number =>
      ranges.reduce(
        (edge, [least, most], i) => {
          const factor = sign * (turns[i]?.[sprite] ?? 0) * (sizes[i]?.[sprite] ?? 0);
          return edge + end(least * factor, most * factor);
        },
        sign * (middles?.[sprite] ?? 0),
      );
  });
  return (i) => [across(i, Math.min), up(i, Math.min), across(i, Math.max), up(i, Math.max)];
}
