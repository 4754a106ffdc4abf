import { dataView } from '../../../images/bytes.js';
import { cross, minus, pointAt } from '../../../math/vector.js';
import type { Geometry } from '../../shared/types.js';
import type { Item } from '../scene/item.js';
import { bytesOf, type Dictionary, numbersOf } from '../text/variant.js';
import { halfAt } from '../../shared/half-float.js';

/** Bits of a surface's `format`. */
const [NORMAL, COLOR, UV, UV2, BONES, WEIGHTS] = [1, 3, 4, 5, 6, 7];
const [PACKED, SPLIT_STREAMS] = [29, 35];
/** In Godot 3, the bit that says an array is packed is this far above its own. */
const PACKED_OLD = 9;

interface Surface {
  readonly count: number;
  has(bit: number): boolean;
  view(key: string): DataView;
  numbers(key: string): readonly number[];
}

type Reader = (vertex: number, component: number) => number;
interface Layout {
  readonly position: Reader;
  readonly uv: Reader;
}

/** Godot 4 keeps positions apart from colours and uvs, and since 4.2 also from normals. */
function layoutOf({ count, has, view, numbers }: Surface): Layout {
  const [vertices, attributes] = [view('vertex_data'), view('attribute_data')];
  const uvAt = (i: number): number => (i * attributes.byteLength) / count + (has(COLOR) ? 4 : 0);
  if (!has(PACKED)) {
    const stride = has(SPLIT_STREAMS) ? 12 : vertices.byteLength / count;
    return {
      position: (i, c) => vertices.getFloat32(i * stride + 4 * c, true),
      uv: (i, c) => attributes.getFloat32(uvAt(i) + 4 * c, true),
    };
  }
  const [box, scale] = [numbers('aabb'), numbers('uv_scale')];
  return {
    position: (i, c) => box[c] + (box[3 + c] * vertices.getUint16(8 * i + 2 * c, true)) / 65535,
    uv(i, c) {
      const share = attributes.getUint16(uvAt(i) + 2 * c, true) / 65535;
      return scale.some(Boolean) ? (share - 0.5) * scale[c] : share;
    },
  };
}

/** Godot 3 has one interleaved array. A normal's size differs between its versions, so uvs are found from the end. */
function oldLayoutOf({ count, has, view }: Surface): Layout {
  const data = view('array_data');
  const stride = data.byteLength / count;
  const sizeOf = (bit: number, whole: number): number =>
    has(bit) ? (has(bit + PACKED_OLD) ? whole / 2 : whole) : 0;
  const uvOffset = stride - sizeOf(WEIGHTS, 16) - (has(BONES) ? 4 : 0) - sizeOf(UV2, 8) - sizeOf(UV, 8);
  const reader =
    (offset: number, isPacked: boolean): Reader =>
    (i, c) =>
      isPacked
        ? halfAt(data, i * stride + offset + 2 * c)
        : data.getFloat32(i * stride + offset + 4 * c, true);
  return { position: reader(0, has(PACKED_OLD)), uv: reader(uvOffset, has(UV + PACKED_OLD)) };
}

/** A vertex is saved twice where an edge is hard, so the mean of its faces is its normal. */
function smoothNormals(positions: number[], indices: number[]): number[] {
  const sums = positions.map(() => 0);
  for (let i = 0; i < indices.length; i += 3) {
    const corners = indices.slice(i, i + 3);
    const [a, b, c] = corners.map((vertex) => pointAt(positions, vertex));
    const face = cross(minus(b, a), minus(c, a));
    for (const vertex of corners) face.forEach((part, axis) => (sums[3 * vertex + axis] += part));
  }
  return sums.map((sum, i) => sum / (Math.hypot(...sums.slice(i - (i % 3), i - (i % 3) + 3)) || 1));
}

/** Each surface's dictionary, with the key that holds it. */
export function surfacesOf(mesh: Item): [key: string, surface: Dictionary][] {
  return mesh.keys
    .filter((key) => /^(_surfaces|surfaces\/\d+)$/.test(key))
    .flatMap((key) => [mesh.value(key)].flat().map((surface) => [key, surface]))
    .filter((entry): entry is [string, Dictionary] => entry[1] instanceof Map);
}

/** One surface of an `ArrayMesh`. Throws an `Error` that says why not. */
export function readSurface(fields: Dictionary, isGodot3: boolean): Geometry {
  const number = (key: string): number => Number(fields.get(key)) || 0;
  const surface: Surface = {
    count: number('vertex_count'),
    // The format has more than 32 bits.
    has: (bit) => Math.floor(number('format') / 2 ** bit) % 2 === 1,
    view: (key) => dataView(bytesOf(fields.get(key))),
    numbers: (key) => numbersOf(fields.get(key)) ?? [],
  };
  if (number('primitive') !== (isGodot3 ? 4 : 3)) throw new Error('it is not a list of triangles');
  const { count, has, view } = surface;
  const { position, uv } = (isGodot3 ? oldLayoutOf : layoutOf)(surface);
  const damaged = new Error('its arrays are damaged');
  const all = (read: Reader, components: number): number[] => {
    const list: number[] = [];
    try {
      for (let i = 0; i < count; i++) for (let c = 0; c < components; c++) list.push(read(i, c));
    } catch {
      throw damaged;
    }
    return list;
  };
  if (!(count >= 3 && count <= view(isGodot3 ? 'array_data' : 'vertex_data').byteLength / 6)) throw damaged;
  const positions = all(position, 3);
  const indexData = view(isGodot3 ? 'array_index_data' : 'index_data');
  const width = indexData.byteLength / number('index_count');
  const indexAt = (i: number): number =>
    width === 2 ? indexData.getUint16(2 * i, true) : width === 4 ? indexData.getUint32(4 * i, true) : i;
  const corners = width === 2 || width === 4 ? number('index_count') : count;
  // Godot's front faces are clockwise.
  const indices = Array.from({ length: corners - (corners % 3) }, (_, i) => indexAt(i + [0, 1, -1][i % 3]));
  if (!positions.every(Number.isFinite) || indices.some((index) => index >= count)) throw damaged;
  const normals = has(NORMAL) ? smoothNormals(positions, indices) : undefined;
  return { positions, indices, normals, uvs: has(UV) ? all(uv, 2) : undefined };
}
