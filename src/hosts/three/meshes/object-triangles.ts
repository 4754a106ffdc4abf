// It imports only types of three, so that it can run at once, before the scene moves on.
import type { BatchedMesh, InstancedMesh, LOD, Material, Matrix4, Mesh, Object3D, SkinnedMesh } from 'three';
import { TriangleList, type Triangles } from '../../../fields/baking/triangles.js';
import { quote } from '../../../messages/wording.js';

/** three's `BackSide`. */
const BACK_SIDE = 1;

/** A stretch of a geometry's corners. */
interface Range {
  readonly start: number;
  readonly count: number;
}

/** One drawing of a part of a mesh. */
interface Placing extends Range {
  readonly mesh: Mesh;
  readonly material: Material;
  /** Of an instanced or a batched mesh. */
  readonly instance?: number;
}

function meshesUnder(object: Object3D): Mesh[] {
  if ('isIskraLayer' in object) return [];
  const { isMesh, geometry } = object as Mesh;
  // A shader places the copies of an instanced geometry, as for grass or fat lines.
  const isPlaced = isMesh && ('isInstancedMesh' in object || !('isInstancedBufferGeometry' in geometry));
  const levels = (object as LOD).levels?.map((level) => level.object) ?? [];
  const children = object.children.filter((child) =>
    levels.includes(child) ? child === levels[0] : child.visible,
  );
  return [...(isPlaced ? [object as Mesh] : []), ...children.flatMap(meshesUnder)];
}

function batchesOf(mesh: BatchedMesh): (Range & { instance: number })[] {
  if (!mesh.getGeometryRangeAt || mesh.instanceCount === undefined)
    throw new TypeError('a field of a BatchedMesh needs three 0.170 or later');
  const batches = [];
  for (
    let instance = 0, found = 0;
    found < mesh.instanceCount && instance < mesh.maxInstanceCount;
    instance++
  ) {
    try {
      const range = mesh.getGeometryRangeAt(mesh.getGeometryIdAt(instance));
      if (range) found++;
      if (range && mesh.getVisibleAt(instance))
        batches.push({ start: range.start, count: range.count, instance });
    } catch {
      // three has no other way to tell that an instance was deleted.
    }
  }
  return batches;
}

function placingsOf(mesh: Mesh): Placing[] {
  const { index, attributes, drawRange, groups } = mesh.geometry;
  const materials = [mesh.material].flat();
  if ('isBatchedMesh' in mesh)
    return batchesOf(mesh as BatchedMesh).map((batch) => ({ ...batch, mesh, material: materials[0] }));
  const end = Math.min((index ?? attributes.position)?.count ?? 0, drawRange.start + drawRange.count);
  const parts = Array.isArray(mesh.material) ? groups : [{ start: 0, count: Infinity, materialIndex: 0 }];
  const instances =
    'isInstancedMesh' in mesh
      ? Array.from({ length: (mesh as InstancedMesh).count }, (_, i) => i)
      : [undefined];
  return parts.flatMap((part) => {
    const start = Math.max(part.start, drawRange.start);
    const count = Math.min(part.start + part.count, end) - start;
    const material = materials[part.materialIndex ?? 0];
    return material && count > 0
      ? instances.map((instance) => ({ mesh, material, start, count, instance }))
      : [];
  });
}

function matrixOf({ mesh, instance }: Placing): Matrix4 {
  const matrix = mesh.matrixWorld.clone();
  if (instance === undefined) return matrix;
  (mesh as InstancedMesh).getMatrixAt(instance, matrix);
  return matrix.premultiply(mesh.matrixWorld);
}

/** What is visible under `root`, as it stands now. The root itself counts even if it is hidden. */
export function trianglesOf(root: Object3D): Triangles {
  if (!root?.isObject3D)
    throw new TypeError("a field is made from three's Object3D, such as a mesh or a scene");
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  const meshes = meshesUnder(root);
  for (const mesh of meshes)
    for (const bone of (mesh as SkinnedMesh).skeleton?.bones ?? []) bone.updateWorldMatrix(true, false);
  const placings = meshes
    .flatMap(placingsOf)
    .filter(({ mesh, material }) => material.visible || mesh === root);
  const list = new TriangleList(placings.reduce((sum, { count }) => sum + Math.floor(count / 3), 0));

  const point = root.position.clone();
  // Kept for all of a mesh's placings, each of which works out only the vertices that it uses, and each once.
  let [points, placedBy] = [new Float32Array(), new Int32Array()];
  placings.forEach((placing, turn) => {
    const { mesh, material, start, count } = placing;
    const matrix = matrixOf(placing);
    // Games hide an instance by scaling it to nothing.
    if (matrix.getMaxScaleOnAxis() === 0) return;
    const { index, attributes } = mesh.geometry;
    const vertices = attributes.position?.count ?? 0;
    if (placedBy.length < vertices)
      [points, placedBy] = [new Float32Array(3 * vertices), new Int32Array(vertices)];
    const indices = new Uint32Array(count).map((_, i) => index?.getX(start + i) ?? start + i);
    for (const vertex of indices) {
      if (placedBy[vertex] === turn + 1) continue;
      placedBy[vertex] = turn + 1;
      mesh
        .getVertexPosition(vertex, point)
        .applyMatrix4(matrix)
        .toArray(points, 3 * vertex);
    }
    const name = mesh.name ? `the mesh ${quote(mesh.name)}` : 'a mesh with no name';
    list.add(name, points, indices, matrix.determinant() < 0 !== (material.side === BACK_SIDE));
  });
  return list.triangles;
}
