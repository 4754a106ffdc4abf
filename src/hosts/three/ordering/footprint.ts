import { Matrix4, type Camera, type Mesh, type Object3D, type Sphere, type Sprite } from 'three';

/** The words of a footprint: a rectangle in clip space, then the view's z of its far and near ends. */
export const [LEFT, RIGHT, BOTTOM, TOP, BACK, FRONT, FOOTPRINT_WORDS] = [0, 1, 2, 3, 4, 5, 6];

/** A smoothed edge reaches a little past its quad. */
const SCREEN_EDGE = 1.05;
/** Holds a sprite of three's, wherever on it its `center` is. */
const SPRITE_RADIUS = Math.SQRT2;

export const meet = (a: Float64Array, i: number, b: Float64Array, j: number): boolean =>
  a[i + LEFT] < b[j + RIGHT] &&
  b[j + LEFT] < a[i + RIGHT] &&
  a[i + BOTTOM] < b[j + TOP] &&
  b[j + BOTTOM] < a[i + TOP];

/** Finds where a camera sees boxes that are given in one object's coordinates. */
export class Projector {
  readonly toView = new Matrix4();
  private readonly toClip = new Matrix4();
  /** What faces the camera is sized by the object's longest axis. On its shortest, that is this many radii more. */
  private stretch = 0.5;
  private readonly box = new Float64Array(8);

  aim(camera: Camera, { matrixWorld }: Object3D): void {
    const m = this.toView.multiplyMatrices(camera.matrixWorldInverse, matrixWorld).elements;
    this.toClip.multiplyMatrices(camera.projectionMatrix, this.toView);
    const x = m[0] ** 2 + m[1] ** 2 + m[2] ** 2;
    const y = m[4] ** 2 + m[5] ** 2 + m[6] ** 2;
    const z = m[8] ** 2 + m[9] ** 2 + m[10] ** 2;
    this.stretch = Math.sqrt(Math.max(x, y, z) / Math.min(x, y, z)) - 1;
  }

  /** Writes the footprint of a box that is laid out as an instance's, and says whether it is on the screen. */
  project(box: Float64Array, out: Float64Array, at: number): boolean {
    const m = this.toClip.elements;
    const view = this.toView.elements;
    const pad = box[6] && box[6] * this.stretch;
    let behind = 0;
    for (let word = 0; word < FOOTPRINT_WORDS; word++) out[at + word] = word & 1 ? -Infinity : Infinity;
    for (let corner = 0; corner < 8; corner++) {
      const x = corner & 1 ? box[1] + pad : -box[0] - pad;
      const y = corner & 2 ? box[3] + pad : -box[2] - pad;
      const z = corner & 4 ? box[5] + pad : -box[4] - pad;
      const w = m[3] * x + m[7] * y + m[11] * z + m[15];
      if (w <= 0) behind++;
      for (let axis = 0; axis < 3; axis++) {
        const place =
          axis < 2
            ? (m[axis] * x + m[4 + axis] * y + m[8 + axis] * z + m[12 + axis]) / w
            : view[2] * x + view[6] * y + view[10] * z + view[14];
        out[at + 2 * axis] = Math.min(out[at + 2 * axis], place);
        out[at + 2 * axis + 1] = Math.max(out[at + 2 * axis + 1], place);
      }
    }
    const isBounded = Number.isFinite(out[at + BACK] + out[at + FRONT]);
    if (isBounded && behind === 8) return false;
    // A box with sizes in pixels, or one that reaches round the camera, may cover anything.
    if (!isBounded || behind || box[7]) {
      for (let word = 0; word < (isBounded ? BACK : FOOTPRINT_WORDS); word++)
        out[at + word] = word & 1 ? Infinity : -Infinity;
    }
    for (let word = at; word < at + BACK; word += 2) {
      out[word] = Math.max(out[word], -SCREEN_EDGE);
      out[word + 1] = Math.min(out[word + 1], SCREEN_EDGE);
    }
    return out[at + LEFT] <= out[at + RIGHT] && out[at + BOTTOM] <= out[at + TOP];
  }

  /** The same for one of three's objects. Gives the view's z of the point by which three sorts it. */
  projectObject(camera: Camera, object: Object3D, out: Float64Array, at: number): number {
    const { box } = this;
    const { isMesh, geometry } = object as Mesh;
    const { isSprite, material } = object as Sprite;
    const sphere = isSprite
      ? undefined
      : ((object as { boundingSphere?: Sphere }).boundingSphere ?? geometry.boundingSphere);
    // Points and lines have a width on screen, and whoever turns culling off moves vertices in a shader.
    const isKnown = object.frustumCulled && (isSprite ? material.sizeAttenuation : isMesh);
    const radius = isKnown ? (sphere?.radius ?? SPRITE_RADIUS) : Infinity;
    this.aim(camera, object);
    const view = this.toView.elements;
    let z = view[14];
    for (let axis = 0; axis < 3; axis++) {
      const center = sphere?.center.getComponent(axis) ?? 0;
      box[2 * axis] = radius - center;
      box[2 * axis + 1] = radius + center;
      z += view[4 * axis + 2] * center;
    }
    box[6] = isSprite ? radius : 0;
    if (!this.project(box, out, at)) out.fill(NaN, at, at + BACK);
    return z;
  }
}
