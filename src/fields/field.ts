import { figure, Mistake } from '../messages/wording.js';

/**
 * A grid of samples, which are interpolated linearly. They lie evenly from `min` to `max`, both included.
 * A distance field and a vector field have the axes x, y and z, and a heightfield x and z.
 */
export interface Field {
  /** How many samples lie on each axis. */
  readonly size: readonly number[];
  readonly min: readonly number[];
  readonly max: readonly number[];
  /** With x fastest. A sample is one number, or in a vector field three. */
  readonly data: Float32Array;
}

/** The kinds of field, by the module that reads each. */
export const FIELD_KINDS = {
  sdf: { axes: 3, components: 1, noun: 'a distance field' },
  heightfield: { axes: 2, components: 1, noun: 'a heightfield' },
  vectorField: { axes: 3, components: 3, noun: 'a vector field' },
} as const;
export type FieldKind = keyof typeof FIELD_KINDS;

/** Numbers in one grid: a terrain of 4,097², which is just over a volume of 256³. */
const MAX_FIELD_VALUES = 4097 ** 2;
/** Samples on one axis, which bounds the cells that a particle crosses in a tick. */
const MAX_FIELD_SIDE = 16_385;
/** Of a sample or a corner. The square of a sum of a few is still a finite 32-bit float. */
const MAX_FIELD_MAGNITUDE = 1e15;

function numbersOf(list: unknown, key: string, axes: readonly number[], noun: string): number[] {
  const length = Array.isArray(list) || ArrayBuffer.isView(list) ? (list as number[]).length : 0;
  const numbers = axes.includes(length) ? Array.from(list as number[]) : [];
  if (numbers.length && numbers.every(Number.isFinite)) return numbers;
  throw new Mistake(`the ${key} of ${noun} must be a list of ${axes.join(' or ')} finite numbers`);
}

/** Checks all but the data, so that a grid too large is refused before it is made. Gives the count of samples. */
export function checkGrid(grid: Omit<Field, 'data'>, kind?: FieldKind): number {
  const { axes, components, noun } = kind ? FIELD_KINDS[kind] : { axes: 0, components: 1, noun: 'a field' };
  const size = numbersOf(grid.size, 'size', axes ? [axes] : [2, 3], noun);
  const [min, max] = (['min', 'max'] as const).map((key) => numbersOf(grid[key], key, [size.length], noun));
  if (!size.every((count) => Number.isInteger(count) && count >= 2)) {
    throw new Mistake(`its size must be whole numbers of 2 or more, but is ${size.join(' × ')}`);
  }
  const samples = size.reduce((product, count) => product * count);
  if (samples * components > MAX_FIELD_VALUES || Math.max(...size) > MAX_FIELD_SIDE) {
    throw new Mistake(
      `a size of ${size.join(' × ')} is too large: a field may hold ${figure(MAX_FIELD_VALUES)} numbers, and ${figure(MAX_FIELD_SIDE)} samples on an axis`,
    );
  }
  size.forEach((count, axis) => {
    const found = `on ${(size.length === 2 ? 'xz' : 'xyz')[axis]} they are ${min[axis]} and ${max[axis]}`;
    if (!(Math.fround(min[axis]) < Math.fround(max[axis]))) {
      throw new Mistake(`its min must be under its max, but ${found}`);
    }
    const step = (max[axis] - min[axis]) / (count - 1);
    if (Math.max(-min[axis], max[axis], 1 / step) > MAX_FIELD_MAGNITUDE) {
      throw new Mistake(`its min and max must lie within ±1e15, with samples over 1e-15 apart, but ${found}`);
    }
  });
  return samples;
}

/** Throws a `Mistake` that says what is wrong with a field. Without a `kind`, any will do, and it is returned. */
export function checkField(field: Field, kind?: FieldKind): FieldKind {
  if (typeof field !== 'object' || !field) throw new Mistake('expected { size, min, max, data }');
  const samples = checkGrid(field, kind);
  const { size, data } = field;
  // `instanceof` would refuse an array from another frame.
  if (data?.[Symbol.toStringTag] !== 'Float32Array') throw new Mistake('its data must be a Float32Array');
  if (!kind) {
    const ofVolume = data.length === 3 * samples ? 'vectorField' : 'sdf';
    return checkField(field, size.length === 2 ? 'heightfield' : ofVolume);
  }
  const { components, noun } = FIELD_KINDS[kind];
  if (data.length !== samples * components) {
    throw new Mistake(
      `its data has a length of ${figure(data.length)}, but ${noun} of ${size.join(' × ')} takes ${figure(samples * components)}`,
    );
  }
  for (let i = 0; i < data.length; i++) {
    if (!(Math.abs(data[i]) <= MAX_FIELD_MAGNITUDE)) {
      throw new Mistake(`data[${i}] is ${data[i]}, but every value must be finite and within ±1e15`);
    }
  }
  return kind;
}
