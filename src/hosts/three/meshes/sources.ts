import type { BufferGeometry, Object3D } from 'three';
import type { PartsSource } from '../../../loading/assets/mesh.js';
import type { MeshSource } from '../../../runtime/load-options.js';
import type { copyCharacter } from './character.js';
import { copyGeometry } from './geometry.js';
import { snapshotObject } from './object-snapshot.js';
import type { Rig } from './rig.js';

export type LayerMesh = BufferGeometry | Object3D | MeshSource;

/** Copies three's geometries and objects. An object's copy is read once the effect names it, and gets a rig then if it is skinned. */
export function toMeshSources(meshes: Readonly<Record<string, LayerMesh>>): {
  sources: Record<string, MeshSource>;
  rigs: Map<string, Rig>;
} {
  const rigs = new Map<string, Rig>();
  const sourceOf = (name: string, mesh: LayerMesh | undefined): unknown => {
    if ((mesh as BufferGeometry | undefined)?.isBufferGeometry) return copyGeometry(mesh as BufferGeometry);
    if (!(mesh as Object3D | undefined)?.isObject3D) return mesh;
    const snapshot = snapshotObject(mesh as Object3D);
    let copy: ReturnType<typeof copyCharacter> | undefined;
    const readParts: PartsSource['readParts'] = async (...request) => {
      const code = await import('./character.js');
      copy ??= code.copyCharacter(snapshot);
      if (copy.rig) rigs.set(name, copy.rig);
      return copy.readParts(...request);
    };
    return { readParts };
  };
  const entries = Object.entries(meshes).map(([name, mesh]) => [name, sourceOf(name, mesh)]);
  return { sources: Object.fromEntries(entries) as Record<string, MeshSource>, rigs };
}
