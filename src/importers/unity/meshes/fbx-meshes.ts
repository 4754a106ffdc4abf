import { checkTriangles } from '../../../meshes/part.js';
import { triangulate } from '../../../meshes/polygon.js';
import type { Geometry } from '../../shared/types.js';
import { AssetError, shown } from '../files/project.js';
import { type FbxNode, readFbx } from './fbx-nodes.js';

export interface FbxMeshes {
  /** The file's unit, in metres. */
  readonly unit: number;
  /** At least one. Each has the name of its model, as in Unity, and lies in that model's own axes. */
  readonly parts: readonly { readonly name: string; geometry(): Geometry }[];
}

const childOf = (node: FbxNode | undefined, name: string): FbxNode | undefined =>
  node?.children.find((child) => child.name === name);

function listOf(node: FbxNode | undefined, name: string): ArrayLike<number> | undefined {
  const list = childOf(node, name)?.properties[0];
  return typeof list === 'function' ? list() : undefined;
}

const settingOf = (node: FbxNode | undefined, name: string): number[] =>
  childOf(node, 'Properties70')
    ?.children.find(({ properties }) => properties[0] === name)
    ?.properties.slice(4)
    .map(Number) ?? [];

/** Every corner of a polygon becomes a vertex, since each may have a normal and a uv of its own. */
function geometryOf(mesh: FbxNode, model: FbxNode | undefined): Geometry {
  const vertices = listOf(mesh, 'Vertices') ?? [];
  const listed = Array.from(listOf(mesh, 'PolygonVertexIndex') ?? []);
  // The last corner of a polygon has its bits inverted.
  const corners = listed.map((index) => (index < 0 ? ~index : index));
  checkTriangles(corners.length - 2 * listed.filter((index) => index < 0).length);
  const pivot = settingOf(model, 'RotationPivot');
  const positions = corners.flatMap((index) =>
    [0, 1, 2].map((i) => vertices[3 * index + i] - (pivot[i] ?? 0)),
  );
  const polygons: number[][] = [[]];
  listed.forEach((index, corner) => {
    polygons.at(-1)!.push(corner);
    if (index < 0) polygons.push([]);
  });

  function layer(element: string, key: string, indexKey: string, width: number): number[] | undefined {
    const node = childOf(mesh, `LayerElement${element}`);
    const [values, indices] = [listOf(node, key), listOf(node, indexKey)];
    const mapping = String(childOf(node, 'MappingInformationType')?.properties[0]);
    if (!values || !/Vert/.test(mapping)) return undefined;
    return corners.flatMap((vertex, corner) => {
      const place = mapping === 'ByPolygonVertex' ? corner : vertex;
      return Array.from({ length: width }, (_, i) => values[width * (indices?.[place] ?? place) + i] ?? 0);
    });
  }

  return {
    positions,
    indices: polygons
      .filter(({ length }) => length > 2)
      .flatMap((polygon) => triangulate(polygon, positions)),
    normals: layer('Normal', 'Normals', 'NormalsIndex', 3),
    uvs: layer('UV', 'UV', 'UVIndex', 2),
    colors: layer('Color', 'Colors', 'ColorIndex', 4),
  };
}

/** The meshes of a model, which is how most of them come into Unity. */
export function readFbxMeshes(bytes: Uint8Array, path: string): FbxMeshes {
  function guarded<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      const cause = error instanceof RangeError ? 'it is damaged or cut short' : (error as Error).message;
      throw new AssetError(`${shown(path)} cannot be read (${cause})`, { cause: error });
    }
  }

  const root = guarded(() => readFbx(bytes));
  const objects = childOf(root, 'Objects')?.children ?? [];
  const models = new Map(
    objects.filter(({ name }) => name === 'Model').map((node) => [node.properties[0], node]),
  );
  const owners = new Map(
    childOf(root, 'Connections')?.children.map(({ properties: [, child, parent] }) => [child, parent]),
  );
  const parts = objects
    .filter((node) => childOf(node, 'PolygonVertexIndex'))
    .map((mesh) => {
      const model = mesh.name === 'Model' ? mesh : models.get(owners.get(mesh.properties[0]) ?? '');
      const [name] = String(model?.properties[1] ?? '').split('\0');
      return { name, geometry: () => guarded(() => geometryOf(mesh, model)) };
    });
  if (parts.length === 0) throw new AssetError(`${shown(path)} has no mesh`);
  return { unit: (settingOf(childOf(root, 'GlobalSettings'), 'UnitScaleFactor')[0] || 1) / 100, parts };
}
