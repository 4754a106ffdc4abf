// An entry of the file's `geometries`.
import { quote } from '../../messages/wording.js';
import type { Reader } from '../shared/reader.js';
import type { Geometry } from '../shared/types.js';
import { allNumbers } from './lists.js';
import { PARAMETRIC } from './parametric.js';
import { polyhedron } from './polyhedra.js';

/** With the number that stands for 1 in a `normalized` attribute. */
const ARRAYS = new Map([
  ['Float32Array', [Float32Array, 1]],
  ['Int8Array', [Int8Array, 127]],
  ['Uint8Array', [Uint8Array, 255]],
  ['Int16Array', [Int16Array, 32767]],
  ['Uint16Array', [Uint16Array, 65535]],
  ['Int32Array', [Int32Array, 2 ** 31 - 1]],
  ['Uint32Array', [Uint32Array, 2 ** 32 - 1]],
] as [string, [new (buffer: ArrayBuffer) => ArrayLike<number>, number]][]);

function readAttribute(data: Reader, name: string, size: number): number[] | undefined {
  const attribute = data.get('attributes').get(name);
  if (!attribute.exists) return undefined;
  const isInterleaved = attribute.get('isInterleavedBufferAttribute').flag();
  const holder = isInterleaved ? data.get('interleavedBuffers').get(attribute.get('data').text()) : attribute;
  const type = holder.get('type');
  const [List, one] = ARRAYS.get(type.text()) ?? type.refuse('expected the name of a typed array');
  // An interleaved buffer is saved as its 32-bit words.
  const numbers = isInterleaved
    ? new List(Uint32Array.from(allNumbers(data.get('arrayBuffers').get(holder.get('buffer').text()))).buffer)
    : allNumbers(attribute.get('array'));
  const step = holder.get(isInterleaved ? 'stride' : 'itemSize');
  const [stride, offset] = [step.number(), attribute.get('offset').number(0)];
  if (!Number.isInteger(stride) || stride < size) step.refuse(`expected a whole number of ${size} or more`);
  const unit = attribute.get('normalized').flag() ? one : 1;
  const values = Array.from(
    { length: Math.floor(numbers.length / stride) * size },
    (_, i) => numbers[Math.floor(i / size) * stride + offset + (i % size)] / unit,
  );
  if (!values.every((x) => Math.abs(x) < 1e9))
    attribute.refuse('it holds something that is not a number, or is too large');
  return values;
}

function readBuffers(data: Reader): Geometry {
  const positions = readAttribute(data, 'position', 3) ?? data.refuse('the geometry has no positions');
  const count = positions.length / 3;
  const [normals, uvs] = (
    [
      ['normal', 3],
      ['uv', 2],
    ] as const
  ).map(([name, size]) => {
    const values = readAttribute(data, name, size);
    if (values && values.length < count * size)
      data.get('attributes').get(name).refuse('it has too few vertices');
    return values?.slice(0, count * size);
  });
  const list = data.get('index').get('array');
  const indices = list.exists ? allNumbers(list) : Array.from({ length: count }, (_, i) => i);
  if (indices.some((index) => !Number.isInteger(index) || index < 0 || index >= count))
    list.refuse(`expected numbers of vertices, from 0 to ${count - 1}`);
  if (indices.length < 3) data.refuse('the geometry has no triangles');
  return { positions, normals, uvs, indices: indices.slice(0, indices.length - (indices.length % 3)) };
}

export function readGeometry(field: Reader): Geometry {
  const type = field.get('type').text();
  if (type.endsWith('BufferGeometry') && field.get('data').exists) return readBuffers(field.get('data'));
  const kind = type.replace(/(Buffer)?Geometry$/, '');
  const number = (key: string, fallback: number): number => field.get(key).number(fallback);
  const geometry =
    PARAMETRIC.get(kind)?.(number, field) ?? polyhedron(kind, number('radius', 1), number('detail', 0));
  if (geometry) return geometry;
  field.lose(
    'approximated',
    `a ball takes the place of the ${quote(type)}; save it as a BufferGeometry to keep it`,
  );
  return polyhedron('Icosahedron', number('radius', 0.5), 2)!;
}

/** The size and the middle of a geometry that is an upright rectangle with the whole texture on it. */
export function rectangleOf({ positions, uvs }: Geometry): { size: number[]; center: number[] } | undefined {
  if (positions.length > 18 || !uvs) return undefined;
  const corners = Array.from({ length: positions.length / 3 }, (_, i) => i);
  const cornerAt = (uv: number): number | undefined =>
    corners.find((i) => uvs[2 * i] === uv && uvs[2 * i + 1] === uv);
  const [low, high] = [cornerAt(0), cornerAt(1)];
  if (low === undefined || high === undefined || corners.length < 4) return undefined;
  const size = [0, 1].map((axis) => positions[3 * high + axis] - positions[3 * low + axis]);
  const fits = (i: number): boolean =>
    [0, 1, 2].every((axis) => {
      const wanted = axis < 2 ? positions[3 * low + axis] + size[axis] * uvs[2 * i + axis] : 0;
      return Math.abs(positions[3 * i + axis] - wanted) < 1e-5;
    });
  if (!size.every((side) => side > 0) || !corners.every(fits)) return undefined;
  return { size, center: size.map((side, axis) => positions[3 * low + axis] + side / 2) };
}
