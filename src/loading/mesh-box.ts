import { CORNER } from '../plan/draw.js';
import type { Mesh, SpriteBatch } from '../render/batches.js';
import { arrayOf } from '../render/columns.js';
import type { Box } from '../render/raster/sprite-box.js';

/** Gives a function for what each of a batch's meshes covers, seen down -z, with y up. */
export function boxesOfMeshes(batch: SpriteBatch, yDown: boolean): (sprite: number) => Box {
  const { vertices } = batch.drawing?.mesh as Mesh;
  const ranges = [0, 1, 2].map(() => [Infinity, -Infinity]);
  for (let at = 0; at < vertices.length; at += CORNER.words)
    ranges.forEach((range, i) => {
      range[0] = Math.min(range[0], vertices[at + i]);
      range[1] = Math.max(range[1], vertices[at + i]);
    });
  return (sprite) => {
    const column = (name: string): number => arrayOf(batch, name)?.[sprite] ?? 0;
    return [Math.min, Math.max].flatMap((end) =>
      [1, yDown ? -1 : 1].map((sign, axis) =>
        ['right', 'up', 'forward'].reduce(
          (edge, own, i) =>
            edge + end(...ranges[i].map((x) => sign * x * column(own + axis) * column(`size${i}`))),
          sign * column(`position${axis}`),
        ),
      ),
    ) as Box;
  };
}
