import ObjFile, { type Face, type ObjModel } from 'obj-file-parser';
import type { Pixels } from '../render/batches.js';
import { checkObj, MAP_OPTIONS, numbersOf, statementsOf, type CheckedObj } from './obj-text.js';
import type { Companions, Part } from './part.js';
import { triangulate } from './polygon.js';
import { quote } from '../messages/wording.js';

interface Material {
  tint?: number[];
  path?: string;
}

async function readLibraries(
  paths: readonly string[],
  companions: Companions,
): Promise<Map<string, Material>> {
  const materials = new Map<string, Material>();
  for (const path of new Set(paths.map((path) => path.replaceAll('\\', '/')))) {
    try {
      let material: Material = {};
      for (const statement of statementsOf(await companions.bytes(path))) {
        const [keyword, rest] = [statement[1], statement[2].join(' ')];
        if (keyword === 'newmtl') materials.set(rest, (material = {}));
        if (keyword === 'kd')
          material.tint = [0, 1, 2].map((i) => numbersOf(statement, 1)[i] ?? +rest).concat(1);
        if (keyword === 'map_kd')
          material.path = path.replace(/[^/]*$/, '') + rest.replace(MAP_OPTIONS, '').replace(/\\+/g, '/');
      }
    } catch (error) {
      // An OBJ is often passed on without its materials.
      companions.warn(`it is drawn without the materials of ${quote(path)}: ${(error as Error).message}`);
    }
  }
  return materials;
}

/** Corners with the same three indices share a vertex. */
function partOf(model: ObjModel, faces: readonly Face[], { colors: given }: CheckedObj): Part {
  const [positions, normals, uvs, colors, indices]: number[][] = [[], [], [], [], []];
  const vertices = new Map<string, number>();
  const vertexOf = ({ vertexIndex, textureCoordsIndex, vertexNormalIndex }: Face['vertices'][0]): number => {
    const key = `${vertexIndex}/${textureCoordsIndex}/${vertexNormalIndex}`;
    if (!vertices.has(key)) {
      vertices.set(key, vertices.size);
      const { x, y, z } = model.vertices[vertexIndex - 1];
      const [normal, uv] = [
        model.vertexNormals[vertexNormalIndex - 1],
        model.textureCoords[textureCoordsIndex - 1],
      ];
      positions.push(x, y, z);
      colors.push(...(given[vertexIndex - 1] ?? [1, 1, 1]), 1);
      if (normal) normals.push(normal.x, normal.y, normal.z);
      if (uv) uvs.push(uv.u, 1 - uv.v);
    }
    return vertices.get(key) as number;
  };
  for (const face of faces)
    for (const vertex of triangulate(face.vertices.map(vertexOf), positions)) indices.push(vertex);
  return {
    positions,
    indices,
    colors,
    normals: normals.length === 3 * vertices.size ? normals : undefined,
    uvs: uvs.length === 2 * vertices.size ? uvs : undefined,
  };
}

export async function readObj(bytes: Uint8Array, companions: Companions): Promise<Part[]> {
  const checked = checkObj(bytes);
  if (checked.hasLines) companions.warn('its points and lines are not drawn');
  const [model] = new ObjFile(checked.text).parse().models;
  const materials = await readLibraries(companions.image ? checked.libraries : [], companions);

  // A part has normals, or uv, at all of its vertices or at none.
  const groups = new Map<string, Face[]>();
  const nameOf = ({ material }: Face): string => checked.materials[parseInt(material)];
  for (const face of model?.faces ?? []) {
    const [{ textureCoordsIndex, vertexNormalIndex }] = face.vertices;
    const key = [!textureCoordsIndex, !vertexNormalIndex, nameOf(face)].join();
    if (!groups.get(key)?.push(face)) groups.set(key, [face]);
  }
  const images = new Map<string | undefined, Pixels | undefined>();
  const parts: Part[] = [];
  for (const faces of groups.values()) {
    const { tint, path } = materials.get(nameOf(faces[0])) ?? {};
    if (path && !images.has(path))
      images.set(path, await companions.image?.(path, () => companions.bytes(path)));
    // Exporters write a grey or a black `Kd` beside a texture, and mean nothing by it.
    parts.push({ ...partOf(model, faces, checked), ...(path ? { image: images.get(path) } : { tint }) });
  }
  return parts;
}
