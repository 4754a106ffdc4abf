import fc from 'fast-check';
import { tame, wild, type Expressions } from './arbitrary/expressions.js';
import { collider, drawOf, forceOf, shape } from './arbitrary/modules.js';
import { colour, curve, keysOf, number, ranged, vector } from './arbitrary/values.js';

export { calls, perform, quaternion } from './arbitrary/calls.js';

/** The keys that a root and a child have alike. */
function particleOf(expressions: Expressions) {
  const { atBirth, inFlight } = expressions;
  return keysOf(
    { attributes: fc.record({ trait: atBirth.scalar }), draw: drawOf(expressions) },
    {
      space: fc.constantFrom('world', 'local'),
      maxParticles: fc.integer({ min: 1, max: 300 }),
      shape,
      lifetime: ranged(number(0.25, 1), number(1, 2)),
      position: fc.oneof(vector(2), atBirth.vector),
      speed: fc.oneof(ranged(number(-2, 0), number(0, 5)), atBirth.scalar),
      velocity: fc.oneof(vector(2), atBirth.vector),
      forces: fc.array(forceOf(expressions), { maxLength: 4 }),
      colliders: fc.array(collider, { maxLength: 2 }),
      events: fc.constant(['death']),
      size: fc.oneof(
        curve(number(0, 2)),
        inFlight.scalar,
        inFlight.vector.map((v) => `(${v}).xy`),
      ),
      rotation: fc.oneof(ranged(number(-180, 0), number(0, 180)), inFlight.scalar),
      color: fc.oneof(
        ranged(colour, colour),
        curve(colour),
        inFlight.vector.map((v) => `vec4(${v}, life)`),
      ),
    },
  );
}

const burstsUpTo = (count: number) =>
  fc.array(
    keysOf({ count: fc.integer({ min: 1, max: count }) }, { time: number(0, 1), every: number(0.25, 1) }),
    { maxLength: 2 },
  );

const root = keysOf(
  {
    spawn: keysOf(
      {
        rate: fc.oneof(number(5, 80), fc.constantFrom('20 * heat', '50 + 40 * sin(5 * time)')),
        perDistance: number(0, 3),
        bursts: burstsUpTo(70),
      },
      { delay: number(0, 0.5) },
    ),
  },
  { inheritVelocity: number(0, 1) },
);

const child = fc.record({
  on: fc.constantFrom('birth', 'death', 'collision', 'follow'),
  inheritVelocity: number(0, 1),
  maxEvents: fc.integer({ min: 1, max: 3 }),
  spawn: fc.oneof(
    keysOf({ bursts: fc.integer({ min: 1, max: 3 }).map((count) => [{ count }]) }, { delay: number(0, 0.5) }),
    keysOf({
      rate: fc.oneof(number(1, 6), fc.constant('2 * heat')),
      bursts: burstsUpTo(2),
      duration: number(0.25, 0.5),
    }),
  ),
  look: keysOf(
    {},
    { color: fc.constant('parent.color'), rotation: fc.constant('parent.trait + parent.age') },
  ),
});

/** One to three emitters. Each but the first may be the child of the one before it. */
function effectsOf(expressions: Expressions) {
  const emitter = fc.tuple(particleOf(expressions), root, fc.option(child, { freq: 4 }));
  return fc
    .tuple(fc.array(emitter, { minLength: 1, maxLength: 3 }), keysOf({}, { prewarm: number(0, 1) }))
    .map(([drawn, rest]) => {
      const emitters = drawn.map(([particle, ownBirths, births], i) => {
        const keys = { name: `emitter${i}`, ...particle };
        if (i === 0 || !births) return { ...keys, ...ownBirths };
        const { spawn, look, inheritVelocity, maxEvents } = births;
        const collides = (drawn[i - 1][0].colliders as unknown[] | undefined)?.length;
        const on = births.on === 'collision' && !collides ? 'death' : births.on;
        const from = {
          emitter: `emitter${i - 1}`,
          on,
          inheritVelocity,
          ...(on === 'collision' && { maxEvents }),
        };
        return { ...keys, ...look, spawn, from };
      });
      const params = { heat: { default: 1, min: 0, max: 4 }, wind: { default: [1, 0, -0.5] } };
      return structuredClone({ version: 1, params, ...rest, emitters });
    });
}

export const effects = effectsOf(wild);
export const tameEffects = effectsOf(tame);
