// Reads a field, and interpolates it. The table's layout is in plan/fields.ts.
import { FIELD } from '../../../plan/fields.js';
import { add, and, atMost, floor, iadd, imul, less, max, min, mul, sub } from '../../ir/builder.js';
import type { Bool, F32, Graph, U32 } from '../../ir/graph.js';
import { BoundWords } from '../../ir/library/bound-table.js';
import { toInteger } from '../../ir/library/scalar.js';
import { ZERO, type Vector } from '../../ir/library/vector.js';
import { described, text } from '../schema.js';
import { all } from '../../ir/library/reductions.js';

/** As a share of the grid's length on an axis: a little more than the rounding of a grid coordinate. */
export const ROUNDING = 2.5e-7;

export const FIELD_KEY = described(
  'The path of a `.field` file, or a name in the `fields` option of `load`. A vector field can also be an `.fga` file.',
  text(),
);

export interface FieldConfig {
  readonly type: string;
  readonly field: string;
}

/** The box between neighbouring samples. */
export interface Cell {
  /** The grid coordinates of its first corner, one for each of the grid's axes. */
  readonly corner: Vector;
  /** The samples at its corners, with x fastest. */
  samples(component?: number): Vector;
}

export class Grid {
  /** Those along which it has samples. */
  readonly axes: readonly number[];
  readonly table: BoundWords;

  constructor(
    graph: Graph,
    readonly config: FieldConfig,
  ) {
    this.table = new BoundWords(graph, `${config.type}:${config.field}`);
    this.axes = this.isHeights ? [0, 2] : [0, 1, 2];
  }

  get isHeights(): boolean {
    return this.config.type === 'heightfield';
  }

  word(name: keyof typeof FIELD, axis = 0): F32 {
    return this.table.header('f32', FIELD[name] + axis);
  }

  integer(name: keyof typeof FIELD, axis = 0): U32 {
    return this.table.header('u32', FIELD[name] + axis);
  }

  /** Where the first sample lies, measured from `anchor`. */
  lowFrom(anchor: Vector): Vector {
    return anchor.map((x, axis) => add(sub(this.word('low', axis), x), this.word('lowRest', axis)));
  }

  /** The grid coordinates of a point that is measured from `anchor`. */
  locate(point: Vector, anchor = ZERO): Vector {
    return this.lowFrom(anchor).map((low, axis) => mul(sub(point[axis], low), this.word('perStep', axis)));
  }

  /** The grid coordinates between which a point counts as inside. Both ends belong to it, however they round. */
  range(axis: number): [F32, F32] {
    const last = this.word('last', axis);
    return [mul(last, -ROUNDING), mul(last, 1 + ROUNDING)];
  }

  contains(at: Vector): Bool {
    return all(
      ...this.axes.map((axis) =>
        and(atMost(this.range(axis)[0], at[axis]), atMost(at[axis], this.range(axis)[1])),
      ),
    );
  }

  /** The nearest cell, so that no coordinate reads outside the table, not even a NaN. */
  cellAt(at: Vector): Cell {
    const { axes, table } = this;
    const corner = axes.map((axis) => min(max(0, floor(at[axis])), sub(this.word('last', axis), 1)));
    const strides = axes.map((axis) =>
      axis || this.config.type === 'vectorField' ? this.integer('stride', axis) : 1,
    );
    const first = corner.map((x, i) => imul(toInteger(x), strides[i])).reduce((a, b) => iadd(a, b));
    const offsets = strides.reduce<U32[]>(
      (near, stride) => [...near, ...near.map((x) => iadd(x, stride))],
      [0],
    );
    return { corner, samples: (component = 0) => offsets.map((x) => table.at(first, iadd(x, component))) };
  }

  /** A heightfield's value for the block that holds a place, whose x and z are within the grid. */
  ofBlock(name: 'ceilings' | 'bends', place: Vector): F32 {
    const [column, row] = place.map((x) => toInteger(floor(mul(x, this.word('perBlock')))));
    return this.table.at(iadd(column, imul(row, this.integer('ceilingsInRow'))), this.integer(name));
  }

  /** A block's value holds this many cells from any place in it. */
  isWithinBlock(reach: F32): Bool {
    return less(reach, mul(this.word('blockSide'), 0.99));
  }

  /** Where a point lies in a cell, from 0 to 1 on each of the grid's axes. */
  within({ corner }: Cell, at: Vector): Vector {
    return this.axes.map((axis, i) => sub(at[axis], corner[i]));
  }
}

/** Merges a cell's corners in pairs, an axis at a time. */
export function merged<Part>(
  corners: readonly Part[],
  merge: (a: Part, b: Part, axis: number) => Part,
): Part {
  for (let axis = 0; corners.length > 1; axis++) {
    const parts = corners;
    corners = Array.from({ length: parts.length / 2 }, (_, i) => merge(parts[2 * i], parts[2 * i + 1], axis));
  }
  return corners[0];
}

/** The value at a place within a cell, and then its slope along each of the grid's axes. */
export function interpolate(samples: Vector, within: Vector): Vector {
  return merged<Vector>(
    samples.map((sample) => [sample]),
    (a, b, axis) => [...a.map((x, i) => add(x, mul(sub(b[i], x), within[axis]))), sub(b[0], a[0])],
  );
}
