import {
  LatheGeometry,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** A place and a radius, in metres. */
type Joint = readonly [x: number, y: number, z: number, radius: number];
/** From the lower joint to the upper, and how deep it is for its width. */
type Limb = readonly [from: Joint, to: Joint, depth?: number];

// prettier-ignore
const TRUNK: Limb[] = [
  [[0, 1.645, 0.02, 0.068], [0, 1.708, 0.005, 0.092], 1.08],
  [[0, 1.48, -0.01, 0.052], [0, 1.62, 0, 0.042]],
  [[0, 1.16, 0, 0.125], [0, 1.35, 0, 0.172], 0.68],
  [[0, 0.98, 0, 0.152], [0, 1.12, 0, 0.122], 0.72],
];

// prettier-ignore
const SIDE: Limb[] = [
  [[0.19, 1.435, 0, 0.058], [0.04, 1.46, -0.01, 0.055]],
  [[0.245, 1.15, -0.025, 0.039], [0.2, 1.42, 0, 0.054]],
  [[0.268, 0.91, 0.03, 0.026], [0.245, 1.14, -0.025, 0.042]],
  [[0.268, 0.79, 0.05, 0.022], [0.27, 0.86, 0.04, 0.034]],
  [[0.105, 0.52, 0.015, 0.055], [0.082, 0.92, 0, 0.085]],
  [[0.122, 0.09, -0.015, 0.035], [0.106, 0.47, 0.005, 0.058]],
  [[0.15, 0.031, 0.13, 0.031], [0.122, 0.045, -0.02, 0.045]],
];

const CAP_STEPS = 6;
const UP = new Vector3(0, 1, 0);

/** A capsule that tapers. */
function geometryOf([from, to, depth = 1]: Limb): BufferGeometry {
  const start = new Vector3().fromArray(from);
  const along = new Vector3().fromArray(to).sub(start);
  const length = along.length();
  const waist = Math.asin((from[3] - to[3]) / length);
  const cap = (y: number, radius: number, first: number, last: number): Vector2[] =>
    Array.from({ length: CAP_STEPS + 1 }, (_, i) => {
      const angle = first + ((last - first) * i) / CAP_STEPS;
      return new Vector2(radius * Math.cos(angle), y + radius * Math.sin(angle));
    });
  return new LatheGeometry(
    [...cap(0, from[3], -Math.PI / 2, waist), ...cap(length, to[3], waist, Math.PI / 2)],
    14,
  )
    .scale(1, 1, depth)
    .applyQuaternion(new Quaternion().setFromUnitVectors(UP, along.normalize()))
    .translate(start.x, start.y, start.z);
}

const mirrored = ([x, y, z, radius]: Joint): Joint => [-x, y, z, radius];

/** A mannequin, 1.8 m tall, that faces +z. */
export function createFigure(): Mesh<BufferGeometry, MeshLambertMaterial> {
  const limbs = [...TRUNK, ...SIDE, ...SIDE.map(([from, to]): Limb => [mirrored(from), mirrored(to)])];
  const figure = new Mesh(
    mergeGeometries(limbs.map(geometryOf)),
    new MeshLambertMaterial({ color: 0xc4bfb8 }),
  );
  figure.castShadow = true;
  return figure;
}
