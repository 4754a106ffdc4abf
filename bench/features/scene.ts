/** Sparks that are thrown up, fall and bounce. Each either bursts into children when it dies, or draws a trail. */
export const sparks = {
  rate: 10_000,
  lifetime: 1.5,
  /** Sparks that live this much more or less have their children out of order. */
  scatter: 0.5,
  halfAngle: 30,
  speed: { min: 3, max: 5 },
  gravity: -10,
  // A little under the source, or three.quarks would bounce the sparks that rounding starts beneath it.
  floor: -0.01,
  bounce: 0.5,
  children: { count: 4, lifetime: 0.5, speed: 1 },
  trail: { rate: 2_000, points: 16 },
};

export type Scene = 'children' | 'scattered children' | 'trails';

export interface Player {
  /** Advances by a frame and fills what a renderer would upload. */
  frame(): void;
  /** The height of every sprite, or of every point of a trail. */
  heights(): number[];
}

/** How many heights there are once births and deaths balance. */
export function expectedCount(scene: Scene): number {
  const { rate, lifetime, children, trail } = sparks;
  return scene === 'trails'
    ? trail.rate * lifetime * trail.points
    : rate * (lifetime + children.count * children.lifetime);
}
