import { Matrix4, type Bone, type Mesh, type Object3D, type SkinnedMesh } from 'three';
import { quote } from '../../../messages/wording.js';
import { meshesIn } from './object-snapshot.js';

/** What moves some vertices of a part: one of its bones, or for a rigid part the part itself. */
export interface Joint {
  readonly part: number;
  readonly bone: number | undefined;
}

const [toFrame, toPart, placed] = [new Matrix4(), new Matrix4(), new Matrix4()];

export const isSkinned = (mesh: Mesh): mesh is SkinnedMesh =>
  Boolean((mesh as SkinnedMesh).isSkinnedMesh && (mesh as SkinnedMesh).skeleton);

const presentPlaceOf = (node: Object3D): Matrix4 => node.matrixWorld;

const depthOf = ({ parent }: Object3D): number => (parent ? 1 + depthOf(parent) : 0);

/** Reads the pose of one character, relative to `frame`. */
export class Rig {
  private readonly matrices: Float64Array;
  /** All that the pose depends on, each after its parent. three would go up to the scene from every bone. */
  private readonly nodes = new Set<Object3D>();
  private readonly ordered: Object3D[];

  constructor(
    private readonly frame: Object3D,
    private readonly parts: readonly Mesh[],
    private readonly joints: readonly Joint[],
  ) {
    this.matrices = new Float64Array(16 * joints.length);
    const bones = joints.flatMap(({ part, bone }) =>
      bone === undefined ? [] : ((parts[part] as SkinnedMesh).skeleton.bones[bone] ?? []),
    );
    for (let node of [frame, ...parts, ...bones] as (Object3D | null)[])
      for (; node && !this.nodes.has(node); node = node.parent) this.nodes.add(node);
    this.ordered = [...this.nodes].sort((a, b) => depthOf(a) - depthOf(b));
  }

  /** 16 numbers for each joint. The result is reused. */
  read(): Float64Array {
    const { ordered, nodes } = this;
    for (let i = 0; i < ordered.length; i++) {
      const node = ordered[i];
      node.matrixWorldNeedsUpdate = true;
      node.updateWorldMatrix(!nodes.has(node.parent as Object3D), false);
    }
    return this.poseOf(presentPlaceOf);
  }

  /** The same, for any world matrices of the frame, the parts and the bones. */
  poseOf(placeOf: (node: Object3D) => Matrix4): Float64Array {
    const { joints, parts, matrices } = this;
    toFrame.copy(placeOf(this.frame)).invert();
    for (let i = 0; i < joints.length; i++) {
      const { part, bone } = joints[i];
      const mesh = parts[part] as SkinnedMesh;
      if (bone === undefined) placed.multiplyMatrices(toFrame, placeOf(mesh));
      else {
        // When attached, `bindMatrixInverse` undoes the mesh's own place, but is as old as the last render.
        if (part !== joints[i - 1]?.part) {
          toPart.copy(toFrame);
          if (mesh.bindMode !== 'attached') toPart.multiply(placeOf(mesh)).multiply(mesh.bindMatrixInverse);
        }
        const { bones, boneInverses } = mesh.skeleton;
        placed.copy(toPart);
        if (bones[bone]) placed.multiply(placeOf(bones[bone])).multiply(boneInverses[bone]);
        placed.multiply(mesh.bindMatrix);
      }
      placed.toArray(matrices, 16 * i);
    }
    return matrices;
  }

  /**
   * The same for the copy of the character that `object` is, holds or is a part of. Undefined if it has nothing of it.
   * `name` is the mesh's, for a message.
   */
  find(object: Object3D, name: string): Rig | undefined {
    let found = this.partsIn(object);
    const mayBePart = (object as Bone).isBone || found.some(Boolean);
    for (let above = object.parent; mayBePart && above && found.includes(undefined); above = above.parent) {
      const more = this.partsIn(above);
      const isAnother = (part: Mesh | undefined, i: number): boolean => !!part && part !== more[i];
      if ('isScene' in above || found.some(isAnother)) break;
      found = more;
    }
    if (!found.some(Boolean)) return undefined;
    const missing = this.parts[found.indexOf(undefined)];
    if (missing)
      throw new TypeError(
        `the object has some of the mesh ${quote(name)}, but not its part ${quote(missing.name)}`,
      );
    return new Rig(object, found as Mesh[], this.joints);
  }

  /** A clone shares its geometry with the original. A second load of the file has the same names and sizes. */
  private partsIn(object: Object3D): (Mesh | undefined)[] {
    const free = new Set(meshesIn(object, true));
    const bonesOf = (mesh: Mesh): number => (isSkinned(mesh) ? mesh.skeleton.bones.length : -1);
    const sizeOf = (mesh: Mesh): number => mesh.geometry.attributes.position.count;
    const tests: ((a: Mesh, b: Mesh) => boolean)[] = [
      (a, b) => a === b,
      (a, b) => a.geometry === b.geometry && a.name === b.name,
      (a, b) => a.geometry === b.geometry,
      (a, b) => a.name === b.name && sizeOf(a) === sizeOf(b),
    ];
    const found = this.parts.map((): Mesh | undefined => undefined);
    for (const isSame of tests)
      this.parts.forEach((part, i) => {
        found[i] ??= [...free].find((mesh) => isSame(part, mesh) && bonesOf(part) === bonesOf(mesh));
        free.delete(found[i] as Mesh);
      });
    return found;
  }
}
