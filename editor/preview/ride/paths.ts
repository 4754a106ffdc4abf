export const PATHS = { circle: 'Circle', eight: 'Figure of eight', swing: 'Swing' };
export type Path = keyof typeof PATHS;

export interface Course {
  readonly path: Path;
  readonly radius: number;
  readonly lapsASecond: number;
  /** A circle or an eight lies parallel to the ground. Else it faces the flat stage's camera. */
  readonly isLevel: boolean;
}

/** Radians to each side. */
const SWING = 1.2;

/** The way from the source, as an expression of `time`, which the preview and a bake both play. */
export function expressionOf({ path, radius, lapsASecond, isLevel }: Course): string {
  const r = Number(radius.toPrecision(3));
  const angle = (turns: number): string => `${Number((2 * turns * lapsASecond).toPrecision(6))} * PI * time`;
  if (path === 'swing') {
    const tilt = `${SWING} * sin(${angle(1)})`;
    return `${r} * vec3(sin(${tilt}), 1 - cos(${tilt}), 0)`;
  }
  const [x, y] =
    path === 'circle'
      ? [`cos(${angle(1)})`, `sin(${angle(1)})`]
      : [`sin(${angle(1)})`, `sin(${angle(2)}) / 2`];
  return `${r} * vec3(${x}, ${isLevel ? `0, -${y}` : `${y}, 0`})`;
}
