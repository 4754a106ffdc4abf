import { determinant, IDENTITY, multiply, transformNormal, transformPoint } from '../../math/matrix.js';
import { unit } from '../../math/vector.js';
import { checkTriangles, type Part } from '../../meshes/part.js';
import { readMesh } from '../../meshes/read.js';
import type { MeshRequest } from '../conversion.js';
import type { Project } from '../project/project.js';

type Floats = Float32Array<ArrayBuffer>;

export interface Arrays {
  readonly positions: Floats;
  readonly indices: Uint32Array<ArrayBuffer>;
  readonly normals?: Floats;
  readonly uvs?: Floats;
  readonly colors?: Floats;
}

const WIDTHS = { positions: 3, normals: 3, uvs: 2, colors: 4 } as const;

async function partsOf({ path, bytes, ...arrays }: MeshRequest, project: Project): Promise<Part[]> {
  if (arrays.positions) return [arrays as Part];
  const read = async (way: string): Promise<Uint8Array> => {
    const found = (await project.read(way)) ?? (await project.readNamesake(way));
    if (!found) throw new Error(`it ${project.absence}`);
    return found;
  };
  const home = path ?? '';
  return readMesh(bytes ?? (await read(home)), home, {
    bytes: (companion) => read(home.replace(/[^/\\]*$/, '') + companion),
    warn() {},
  });
}

function check(part: Part): void {
  const vertices = part.positions.length / 3;
  for (const [key, width] of Object.entries(WIDTHS)) {
    const array = part[key as keyof typeof WIDTHS];
    if (array && !(array.length === width * Math.floor(vertices) && Array.from(array).every(Number.isFinite)))
      throw new Error(`its ${key} are not ${width} numbers for each vertex`);
  }
  const indices = Array.from(part.indices ?? []);
  if ((part.indices?.length ?? vertices) % 3 || !indices.every((at) => at === at >>> 0 && at < vertices))
    throw new Error('its indices are not three vertices for each triangle');
}

/** The triangles that are asked for, checked and in their places. The message of an error is its cause. */
export async function arraysOf(request: MeshRequest, project: Project): Promise<Arrays> {
  const parts = await partsOf(request, project);
  const corners = parts.reduce((sum, part) => sum + (part.indices?.length ?? part.positions.length / 3), 0);
  checkTriangles(corners / 3);
  if (corners === 0) throw new Error('it has no triangles');
  const all = { positions: [], normals: [], uvs: [], colors: [] } as Record<keyof typeof WIDTHS, number[]>;
  const indices: number[] = [];
  for (const part of parts) {
    check(part);
    const [first, count] = [all.positions.length / 3, part.positions.length / 3];
    const matrixAt = (i: number): readonly number[] =>
      part.matrixAt ? multiply(request.matrix ?? IDENTITY, part.matrixAt(i)) : (request.matrix ?? IDENTITY);
    for (let i = 0; i < count; i++) {
      const of = (key: keyof typeof WIDTHS): number[] =>
        Array.from(
          { length: WIDTHS[key] },
          (_, c) => part[key]?.[WIDTHS[key] * i + c] ?? +(key === 'colors'),
        );
      const matrix = matrixAt(i);
      all.positions.push(...transformPoint(matrix, of('positions')));
      all.normals.push(...unit(transformNormal(matrix, of('normals'))));
      all.uvs.push(...of('uvs'));
      all.colors.push(...of('colors'));
    }
    const order = determinant(matrixAt(0)) < 0 ? [0, 2, 1] : [0, 1, 2];
    for (let at = 0; at < (part.indices?.length ?? count); at += 3)
      for (const corner of order) indices.push(first + (part.indices?.[at + corner] ?? at + corner));
  }
  return {
    positions: Float32Array.from(all.positions),
    indices: Uint32Array.from(indices),
    ...(parts.every(({ normals }) => normals) && { normals: Float32Array.from(all.normals) }),
    ...(parts.some(({ uvs }) => uvs) && { uvs: Float32Array.from(all.uvs) }),
    ...(parts.some(({ colors }) => colors) && { colors: Float32Array.from(all.colors) }),
  };
}
