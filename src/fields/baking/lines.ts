import { AXES } from '../../math/vector.js';
import { placeOf, RAY_OFFSETS, stridesOf, type Grid } from './grid.js';
import type { Crossing, Surface } from './surface.js';
import type { Work } from './work.js';

/** A row of a volume's samples along an axis, and where it meets the model, also beyond the grid. */
export interface Line {
  readonly axis: number;
  readonly first: number;
  readonly stride: number;
  /** In order. A distance counts the samples from the first. */
  readonly crossings: readonly Crossing[];
}

/** Every row that meets the model, whose lowest corner is `corner`. */
export function* linesOf(surface: Surface, grid: Grid, corner: readonly number[]): Work<Line[]> {
  const { size, min, step } = grid;
  const strides = stridesOf(grid);
  const lines: Line[] = [];
  for (let axis = 0; axis < 3; axis++) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];

    for (let row = 0; row < size[u] * size[v]; row++) {
      yield (axis + row / (size[u] * size[v])) / 3;
      const first = (row % size[u]) * strides[u] + Math.floor(row / size[u]) * strides[v];
      const from = placeOf(grid, first).map((x, i) => x + step[i] * RAY_OFFSETS[i]);
      from[axis] = corner[axis] - step[axis];
      const crossings = surface.cast(from, AXES[axis]).map((crossing) => ({
        ...crossing,
        // All three rows through a sample then judge the very same point.
        distance: (from[axis] + crossing.distance - min[axis]) / step[axis] - RAY_OFFSETS[axis],
      }));
      if (crossings.length) lines.push({ axis, first, stride: strides[axis], crossings });
    }
  }
  return lines;
}
