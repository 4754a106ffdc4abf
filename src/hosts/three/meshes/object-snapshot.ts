// Every layer has this, since `load` copies at its call. The code that reads the copy is fetched when an effect names it.
import { BufferGeometry } from 'three';
import type { Color, Material, Matrix4, Mesh, MeshBasicMaterial, Object3D, SkinnedMesh } from 'three';

export type MaterialSnapshot = Pick<
  MeshBasicMaterial,
  'map' | 'transparent' | 'opacity' | 'alphaTest' | 'vertexColors'
> & { readonly color: Color | undefined };

export interface MeshSnapshot {
  readonly mesh: Mesh;
  readonly geometry: BufferGeometry;
  readonly material: MaterialSnapshot | MaterialSnapshot[];
  readonly influences: readonly number[];
}

export interface ObjectSnapshot {
  readonly object: Object3D;
  readonly parts: readonly MeshSnapshot[];
  /** The world matrices of the object, its parts and their bones. */
  readonly places: ReadonlyMap<Object3D, Matrix4>;
}

/** The meshes in an object. It may itself be hidden, as one is that only particles show. */
export function meshesIn(object: Object3D, takesHidden: boolean): Mesh[] {
  const own = (object as Mesh).isMesh && (object as Mesh).geometry.attributes.position?.count;
  const shown = object.children.filter(({ visible }) => visible || takesHidden);
  return [...(own ? [object as Mesh] : []), ...shown.flatMap((child) => meshesIn(child, takesHidden))];
}

function snapshotMaterial(material: Material): MaterialSnapshot {
  const { color, map, transparent, opacity, alphaTest, vertexColors } = material as MeshBasicMaterial;
  return {
    color: color?.isColor ? color.clone() : undefined,
    map,
    transparent,
    opacity,
    alphaTest,
    vertexColors,
  };
}

export function snapshotObject(object: Object3D): ObjectSnapshot {
  const meshes = meshesIn(object, false);
  const places = new Map<Object3D, Matrix4>();
  for (const node of [
    object,
    ...meshes,
    ...meshes.flatMap((mesh) => (mesh as SkinnedMesh).skeleton?.bones ?? []),
  ]) {
    if (!node || places.has(node)) continue;
    node.matrixWorldNeedsUpdate = true;
    node.updateWorldMatrix(true, false);
    places.set(node, node.matrixWorld.clone());
  }
  const parts = meshes.map((mesh) => ({
    mesh,
    geometry: new BufferGeometry().copy(mesh.geometry),
    material: Array.isArray(mesh.material)
      ? mesh.material.map((material) => material && snapshotMaterial(material))
      : snapshotMaterial(mesh.material),
    influences: [...(mesh.morphTargetInfluences ?? [])],
  }));
  return { object, parts, places };
}
