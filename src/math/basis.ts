export type Vector3 = [x: number, y: number, z: number];
/** A 3×3 matrix as nine numbers, column by column: where x, y and z point. */
export type Basis = readonly number[];

export const IDENTITY: Basis = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** The least thickness of a basis whose longest axis is 1. Any thinner, and floats could not undo it. */
const THINNEST = 1e-4;

/** `a` times each column of `b`, which is a vector or a basis. */
export const multiply = (a: Basis, b: Basis): number[] =>
  b.map((_, i) => {
    const row = i % 3;
    return a[row] * b[i - row] + a[row + 3] * b[i - row + 1] + a[row + 6] * b[i - row + 2];
  });

export function cofactorOf(m: Basis, row: number, column: number): number {
  const r1 = (row + 1) % 3;
  const r2 = (row + 2) % 3;
  const c1 = ((column + 1) % 3) * 3;
  const c2 = ((column + 2) % 3) * 3;
  return m[r1 + c1] * m[r2 + c2] - m[r1 + c2] * m[r2 + c1];
}

const cofactorsOf = (m: Basis): number[] => m.map((_, i) => cofactorOf(m, i % 3, (i / 3) | 0));

const determinantOf = (m: Basis): number =>
  m[0] * cofactorOf(m, 0, 0) + m[1] * cofactorOf(m, 1, 0) + m[2] * cofactorOf(m, 2, 0);

export function invert(m: Basis): Basis {
  const determinant = determinantOf(m);
  return m.map((_, i) => cofactorOf(m, (i / 3) | 0, i % 3) / determinant);
}

/** Gives a flat basis a little thickness, so that it has an inverse. */
export function thicken(m: Basis): Basis {
  // Most are far from flat, and this way make no garbage.
  const volume =
    m[0] * (m[4] * m[8] - m[5] * m[7]) +
    m[1] * (m[5] * m[6] - m[3] * m[8]) +
    m[2] * (m[3] * m[7] - m[4] * m[6]);
  return Math.abs(volume) > 2 * THINNEST ? m : thickenFlat(m);
}

function thickenFlat(m: Basis): Basis {
  if (Math.abs(determinantOf(m)) > THINNEST * (Math.hypot(...cofactorsOf(m)) + THINNEST)) return m;
  // This makes a plane of a line. The cofactors of a plane point out of it.
  const plane = m.map((x, i) => x + THINNEST * IDENTITY[i]);
  const outwards = cofactorsOf(plane);
  const step = (determinantOf(plane) < 0 ? -THINNEST : THINNEST) / Math.hypot(...outwards);
  return plane.map((x, i) => x + step * outwards[i]);
}

/** Of a quaternion of any length but 0. */
export function basisOf(quaternion: ArrayLike<number>, basis: number[]): Basis {
  const w = quaternion[3];
  const factor = 2 / (quaternion[0] ** 2 + quaternion[1] ** 2 + quaternion[2] ** 2 + w * w);
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    basis[4 * i] = 1 - factor * (quaternion[j] ** 2 + quaternion[k] ** 2);
    basis[3 * i + j] = 0 + factor * (quaternion[i] * quaternion[j] + w * quaternion[k]);
    basis[3 * j + i] = 0 + factor * (quaternion[i] * quaternion[j] - w * quaternion[k]);
  }
  return basis;
}
