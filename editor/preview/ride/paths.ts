export const PATHS = { circle: 'Circle', eight: 'Figure of eight', swing: 'Swing' };
export type Path = keyof typeof PATHS;
export type Axis = 'x' | 'y' | 'z';

export interface Course {
  readonly path: Path;
  readonly radius: number;
  readonly lapsASecond: number;
  /** A circle or an eight lies parallel to the ground. Else it faces the flat stage's camera. */
  readonly isLevel: boolean;
  /** The effect's axis that points along the path. Without one the effect does not turn. */
  readonly forward?: Axis | undefined;
}

/** Expressions of `time`, which the preview and a bake both play. */
export interface RideExpressions {
  /** The way from the source. */
  readonly position: string;
  /** Euler angles XYZ, in degrees. */
  readonly rotation: string | undefined;
}

/** Radians to each side. */
const SWING = 1.2;

/** A path of radius 1 in its own plane, and the angle of its tangent from x towards y, in radians. */
function planarPath(path: Path, lapsASecond: number): { x: string; y: string; heading: string } {
  const [once, twice] = [1, 2].map((n) => `${Number((2 * n * lapsASecond).toPrecision(6))} * PI * time`);
  if (path === 'circle') return { x: `cos(${once})`, y: `sin(${once})`, heading: `${once} + PI / 2` };
  if (path === 'eight')
    return { x: `sin(${once})`, y: `sin(${twice}) / 2`, heading: `atan2(cos(${twice}), cos(${once}))` };
  // As a pendulum does, it comes back without turning round.
  const tilt = `${SWING} * sin(${once})`;
  return { x: `sin(${tilt})`, y: `1 - cos(${tilt})`, heading: tilt };
}

function anglesFor(forward: Axis, heading: string, isLevel: boolean): string {
  const angles = isLevel
    ? { x: `0, ${heading}, 0`, y: `0, ${heading}, -90`, z: `0, ${heading} + 90, 0` }
    : { x: `0, 0, ${heading}`, y: `0, 0, ${heading} - 90`, z: `-90, 90 - ${heading}, 0` };
  return `vec3(${angles[forward]})`;
}

export function expressionsOf(course: Course): RideExpressions {
  const { path, radius, lapsASecond, forward } = course;
  const { x, y, heading } = planarPath(path, lapsASecond);
  const isLevel = course.isLevel && path !== 'swing';
  return {
    position: `${Number(radius.toPrecision(3))} * vec3(${x}, ${isLevel ? `0, -${y}` : `${y}, 0`})`,
    rotation: forward && anglesFor(forward, `(${heading}) * 180 / PI`, isLevel),
  };
}
