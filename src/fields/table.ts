import type { BoundTable } from '../plan/bound-tables.js';
import { FIELD } from '../plan/fields.js';
import { FIELD_KINDS, type Field, type FieldKind } from './field.js';

/** So many blocks span a heightfield at most, so that their ceilings stay in the cache. */
const MOST_BLOCKS = 128;

/** The largest difference between neighbours, `stride` words apart, in runs of `count`. */
function steepestAlong(data: Float32Array, stride: number, count: number): number {
  let steepest = 0;
  for (let run = 0; run < data.length; run += stride * count) {
    for (let i = run, end = run + stride * (count - 1); i < end; i++) {
      const change = Math.abs(data[i + stride] - data[i]);
      if (change > steepest) steepest = change;
    }
  }
  return steepest;
}

function rangeOf(data: Float32Array, first: number, stride: number): [least: number, greatest: number] {
  let [least, greatest] = [Infinity, -Infinity];
  for (let i = first; i < data.length; i += stride) {
    if (data[i] < least) least = data[i];
    if (data[i] > greatest) greatest = data[i];
  }
  return [least, greatest];
}

/** The largest second difference at a sample: along x, along z, or across the cell that begins there. */
function bendAt(data: Float32Array, width: number, depth: number, x: number, z: number): number {
  const i = z * width + x;
  const hasRight = x < width - 1;
  const hasFront = z < depth - 1;
  return Math.max(
    x && hasRight ? Math.abs(data[i - 1] + data[i + 1] - 2 * data[i]) : 0,
    z && hasFront ? Math.abs(data[i - width] + data[i + width] - 2 * data[i]) : 0,
    hasRight && hasFront ? Math.abs(data[i] + data[i + width + 1] - data[i + 1] - data[i + width]) : 0,
  );
}

/** For each block, the greatest of its own value and those of the eight round it. */
function spread(values: Float32Array, columns: number): Float32Array {
  return values.map((greatest, i) => {
    const column = i % columns;
    for (let row = i - columns; row <= i + columns; row += columns)
      for (let n = column ? row - 1 : row; n <= (column < columns - 1 ? row + 1 : row); n++)
        if (n >= 0 && n < values.length && values[n] > greatest) greatest = values[n];
    return greatest;
  });
}

/** Appends the ceilings and the bends to a heightfield's samples, and notes them in the header. */
function withBlocks({ size, data }: Field, header: number[]): Float32Array {
  const [width, depth] = size;
  const side = Math.max(2, Math.ceil(Math.max(width, depth) / MOST_BLOCKS));
  const [columns, rows] = size.map((count) => Math.floor(count / side) + 1);
  const ceilings = new Float32Array(columns * rows).fill(-Infinity);
  const bends = new Float32Array(columns * rows);
  for (let block = 0; block < bends.length; block++) {
    const [left, back] = [(block % columns) * side, Math.floor(block / columns) * side];
    for (let z = back; z <= Math.min(depth - 1, back + side); z++) {
      for (let x = left; x <= Math.min(width - 1, left + side); x++) {
        ceilings[block] = Math.max(ceilings[block], data[z * width + x]);
        bends[block] = Math.max(bends[block], bendAt(data, width, depth, x, z));
      }
    }
  }
  header[FIELD.blockSide] = side;
  header[FIELD.perBlock] = 1 / side;
  header[FIELD.ceilings] = data.length;
  header[FIELD.ceilingsInRow] = columns;
  header[FIELD.bends] = data.length + ceilings.length;
  const words = new Float32Array(header[FIELD.bends] + bends.length);
  words.set(data);
  words.set(spread(ceilings, columns), header[FIELD.ceilings]);
  words.set(spread(bends, columns), header[FIELD.bends]);
  return words;
}

/** A checked field as programs read it. The table may keep the field's `data`. */
export function tableOf(field: Field, kind: FieldKind): BoundTable {
  const { size, min, max, data } = field;
  const header = Array<number>(FIELD.bends + 1).fill(0);
  header[FIELD.step + 1] = header[FIELD.perStep + 1] = header[FIELD.steepest + 1] = 1;
  let stride: number = FIELD_KINDS[kind].components;
  (kind === 'heightfield' ? [0, 2] : [0, 1, 2]).forEach((axis, i) => {
    const step = (max[i] - min[i]) / (size[i] - 1);
    header[FIELD.low + axis] = Math.fround(min[i]);
    header[FIELD.lowRest + axis] = min[i] - Math.fround(min[i]);
    header[FIELD.step + axis] = step;
    header[FIELD.perStep + axis] = 1 / step;
    header[FIELD.last + axis] = size[i] - 1;
    header[FIELD.stride + axis] = stride;
    header[FIELD.steepest + axis] =
      kind === 'vectorField'
        ? Math.max(...rangeOf(data, axis, 3).map(Math.abs))
        : steepestAlong(data, stride, size[i]);
    stride *= size[i];
  });
  [header[FIELD.least], header[FIELD.greatest]] = rangeOf(data, 0, 1);
  const words = kind === 'heightfield' ? withBlocks(field, header) : data;
  // What the CPU rounds to is what a shader is given.
  return {
    header: header.map((word) =>
      Number.isInteger(word) && Math.abs(word) < 2 ** 32 ? word : Math.fround(word),
    ),
    words,
  };
}
