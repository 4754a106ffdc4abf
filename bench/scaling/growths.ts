// Effects that grow in one way each. `test/reliability` counts the work that they make, and the suite times it.

export interface Growth {
  /** A generous size in real use. The suite compares it with ten times as much. */
  readonly usual: number;
  effect(count: number): object;
}

const several = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
const named = <T>(count: number, prefix: string, make: (i: number) => T): Record<string, T> =>
  Object.fromEntries(several(count, (i) => [prefix + i, make(i)]));
/** No two alike, so that the compiler can share nothing. */
const wobble = (i: number): number => Number((1.5 + Math.sin(i + 1)).toFixed(6));

const BASE = { spawn: { rate: 50 }, speed: { min: 1, max: 2 } };
const effectOf = (keys: object, top = {}) => ({ version: 1, ...top, emitters: [{ ...BASE, ...keys }] });
const curve = (count: number) => ({ curve: several(count, (i) => [i / count, wobble(i)]) });
const pushes = (count: number, value: (i: number) => string) =>
  several(count, (i) => ({ type: 'acceleration', value: `vec3(${value(i)})` }));
const points = (count: number) => several(count, (i) => [i / count, wobble(i), wobble(2 * i)]);

export const GROWTHS: Record<string, Growth> = {
  emitters: {
    usual: 25,
    effect: (count) => ({
      version: 1,
      emitters: several(count, (i) => ({ ...BASE, lifetime: wobble(i), size: curve(4) })),
    }),
  },
  'children of one emitter': {
    usual: 25,
    effect: (count) => ({
      version: 1,
      emitters: [
        { ...BASE, name: 'parent' },
        ...several(count, (i) => ({
          from: { emitter: 'parent', on: 'death' },
          spawn: { bursts: [{ count: 1 }] },
          speed: wobble(i),
        })),
      ],
    }),
  },
  'curve keys': { usual: 500, effect: (count) => effectOf({ size: curve(count) }) },
  params: {
    usual: 500,
    effect: (count) =>
      effectOf(
        { forces: pushes(count, (i) => `p${i}`) },
        { params: named(count, 'p', (i) => ({ default: wobble(i) })) },
      ),
  },
  attributes: {
    usual: 200,
    effect: (count) =>
      effectOf({
        attributes: named(count, 'a', (i) => ({ min: 0, max: wobble(i) })),
        size: { curve: several(count, (i) => [i / count, `a${i}`]) },
      }),
  },
  bursts: {
    usual: 1000,
    effect: (count) =>
      effectOf({ spawn: { bursts: several(count, (i) => ({ time: i / count, count: 1 })) } }),
  },
  'bursts with an expression': {
    usual: 1000,
    effect: (count) =>
      effectOf(
        { spawn: { bursts: several(count, (i) => ({ time: i / count, count: `heat * ${wobble(i)}` })) } },
        { params: { heat: { default: 1 } } },
      ),
  },
  'bursts of a child': {
    usual: 100,
    effect: (count) => ({
      version: 1,
      emitters: [
        { spawn: { bursts: [{ count: 1 }] }, name: 'parent' },
        {
          from: { emitter: 'parent', on: 'birth' },
          spawn: { bursts: several(count, (i) => ({ time: i / count, count: 1 })) },
        },
      ],
    }),
  },
  forces: {
    usual: 50,
    effect: (count) =>
      effectOf({ forces: points(count).map((center) => ({ type: 'attractor', value: 1, center })) }),
  },
  colliders: {
    usual: 10,
    effect: (count) =>
      effectOf({ colliders: points(count).map((center) => ({ type: 'sphere', center, radius: 0.1 })) }),
  },
  'mesh points': {
    usual: 6000,
    effect: (count) => {
      const triangles = several(count - 2, (i) => [i, i + 1, i + 2]);
      return effectOf({ shape: { type: 'mesh', vertices: points(count), triangles } });
    },
  },
  'polyline points': {
    usual: 6000,
    effect: (count) => effectOf({ shape: { type: 'polyline', points: points(count) } }),
  },
};
