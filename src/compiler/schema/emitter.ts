import * as v from 'valibot';
import { textNameOf } from '../../plan/texts.js';
import { lazy } from '../lazy.js';
import { colliders, forces, shapes } from '../modules/registries.js';
import { surfaceNameOf } from '../modules/shapes/shape.js';
import { transformSchema } from '../modules/transform-key.js';
import {
  choice,
  described,
  dictionary,
  either,
  expected,
  flag,
  isRecord,
  list,
  number,
  object,
  text,
  type Schema,
  wholeNumber,
} from '../modules/schema.js';
import { anyValue, color, extent3, sides, magnitude, scalar, vector } from '../modules/values/schema.js';
import { drawsSchema } from './draw.js';
import type { Seconds } from './seconds.js';
import type { FromFile } from './from.js';
import { MAX_PARTICLES, SHORTEST_REPEAT } from '../../plan/limits.js';

export const fromKeys = lazy(() => import('./from.js'));

function seconds(least: number): Schema<Seconds> {
  const one = number(least);
  const range = object({ min: described('The shortest.', one), max: described('The longest.', one) });
  return either<Seconds>([one, range], (input) => (isRecord(input) ? range : one));
}

const burst = object({
  time: described(
    'When the burst fires, in seconds after the emitter or its cycle starts. Default: 0.',
    v.optional(number(0)),
  ),
  count: described(
    'How many particles, rounded down. A range gets a new random value each time.',
    either([magnitude], (input) => (typeof input === 'number' ? number(0, MAX_PARTICLES) : magnitude)),
  ),
  every: described('Repeats after this many seconds. Default: once.', v.optional(number(SHORTEST_REPEAT))),
  repeats: described(
    'With `every`: how many times the burst fires in total, or in each cycle. Default: endless.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
  restarts: described(
    'Whether `time` and `every` start over in each cycle. Either way, the burst fires only within the `duration` of a cycle. Default: `true`.',
    v.optional(flag()),
  ),
  chance: described(
    'The probability that the burst fires each time, from 0 to 1. Default: 1.',
    v.optional(number(0, 1)),
  ),
});

const spawn = object({
  delay: described(
    'Seconds before the emitter starts. Bursts, `duration` and the first cycle count from then. A range gets one random value. Default: 0.',
    v.optional(seconds(0)),
  ),
  rate: described(
    'Particles born per second, evenly spaced. A range gets a new random value in each cycle.',
    v.optional(magnitude),
  ),
  perDistance: described(
    "Particles born for each unit of distance that the instance moves, in the effect's units.",
    v.optional(magnitude),
  ),
  bursts: described('Groups of particles that are born at the same moment.', v.optional(list(burst))),
  duration: described(
    'How many seconds the emitter emits for, in each cycle if it has one. Default: endless.',
    v.optional(magnitude),
  ),
  cycle: described(
    'Makes the emitter loop, with this length in seconds. Bursts and `duration` start over each time. A range gets a new random value in each cycle. Default: never.',
    v.optional(seconds(SHORTEST_REPEAT)),
  ),
  cycles: described(
    'How many cycles there are. Default: endless.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
});

const wrap = object({
  size: described(
    "The size of the box, along the world's axes. A size of 0 turns off wrapping on that axis. Expressions here can use params and attributes.",
    extent3,
  ),
});

const arrive = object({
  target: described(
    "The point to arrive at, in the effect's coordinates. For a point in the scene, use a world-space param. It is required unless there is a `shape`. Default: `[0, 0, 0]`.",
    v.optional(vector),
  ),
  shape: described(
    "Gathers particles into this shape, centred on `target`. Each picks its own point at birth, and takes that point's colour unless the shape's `tint` is false. Default: a point.",
    v.optional(shapes.schema),
  ),
  progress: described(
    'How far the particle has come, from 0 on its normal path to 1 at the target. Default: `"life"`.',
    v.optional(scalar),
  ),
});

const light = object({
  intensity: described(
    "The brightness in candela, as for three's `PointLight`. It is multiplied by the colour's alpha and by the square of the instance's scale. Default: 1.",
    v.optional(magnitude),
  ),
  range: described(
    'The distance at which the light has faded to nothing. Default: 10.',
    v.optional(magnitude),
  ),
  color: described("Default: the particle's.", v.optional(color)),
});

export const emitterName = described(
  'A name that is unique within the effect. Renaming an emitter changes its random values. Default: `emitter1`, `emitter2` and so on.',
  v.optional(v.pipe(text(), v.minLength(1, expected('a name')))),
);

export const emitterSchema = object({
  type: described('An ordinary emitter, which is the default.', v.optional(v.literal('particles'))),
  name: emitterName,
  spawn: described(
    'When particles are born. Expressions here can use params, `time` and the cycle, but not a particle. Default: only by `emit`.',
    v.optional(spawn),
  ),
  from: described(
    'Makes this a sub-emitter of another emitter. Its `spawn` then runs once for each particle of that parent.',
    v.optional(v.lazy((): Schema<FromFile> => fromKeys().fromSchema)),
  ),
  maxParticles: described(
    'The most particles that one instance can have. Each counts for its whole lifetime, even if it is killed early. At the cap, births are skipped. Default: no cap.',
    v.optional(wholeNumber(0, MAX_PARTICLES)),
  ),
  space: described(
    '`"world"` (the default): particles stay behind when the instance moves. `"local"`: they move with it.',
    v.optional(choice('space', ['world', 'local'])),
  ),
  transform: described(
    'Moves, turns and scales the whole emitter within the effect. Its other keys then use these coordinates. A child still starts at its parent.',
    v.optional(transformSchema),
  ),
  shape: described(
    'Gives each particle a start point and a direction. Default: a point.',
    v.optional(shapes.schema),
  ),
  attributes: described(
    'Named values, computed once at birth, that any expression of the emitter may use.',
    v.optional(dictionary(anyValue)),
  ),
  lifetime: described(
    'How long a particle lives, in seconds. If Iskra cannot work out its maximum from the constants, ranges and param limits, also set `maxLifetime`. Default: 1.',
    v.optional(magnitude),
  ),
  maxLifetime: described('An upper limit for `lifetime`, in seconds.', v.optional(number(0))),
  position: described(
    'An offset from the start point that the shape chose. In an expression here, `position` is that point.',
    v.optional(vector),
  ),
  speed: described("Start speed along the shape's direction. Default: 0.", v.optional(scalar)),
  velocity: described(
    "An extra start velocity, added to `speed` × the shape's direction. In an expression here, `velocity` is that product.",
    v.optional(vector),
  ),
  inheritVelocity: described(
    "The fraction of the moving instance's velocity that a new particle starts with. Default: 0.",
    v.optional(scalar),
  ),
  forces: described(
    'The forces that act on each particle. Their order does not matter.',
    v.optional(list(forces.schema)),
  ),
  colliders: described('Surfaces that particles bounce off or die on.', v.optional(list(colliders.schema))),
  wrap: described(
    "A world-space particle that leaves this box around the instance's present position comes back on the other side.",
    v.optional(wrap),
  ),
  arrive: described(
    'Brings a particle to a target on time, by blending its position towards `target` as `progress` goes from 0 to 1. Forces and colliders see the position before the blend.',
    v.optional(arrive),
  ),
  events: described(
    'The events that game code can listen to with `on`. The emitter, its parents and its children then run on the CPU.',
    v.optional(list(choice('event', ['death', 'collision', 'arrive']))),
  ),
  size: described(
    "The width of a particle. Its height follows the texture's proportions, unless you give two numbers. A negative size mirrors the texture. A mesh takes one number or three. Default: 1.",
    v.optional(sides),
  ),
  rotation: described('Degrees, counter-clockwise on screen. Default: 0.', v.optional(scalar)),
  color: described(
    'sRGB with straight alpha, multiplied by the texture. Red, green and blue can exceed 1, for bloom. Default: white.',
    v.optional(color),
  ),
  light: described(
    'Makes each particle a point light. The emitter, its parents and its children then run on the CPU.',
    v.optional(light),
  ),
  draw: described(
    'How particles are drawn. With a list, each particle is drawn once for each entry, for example as a sprite and a trail.',
    v.optional(drawsSchema),
  ),
});

export type EmitterFile = v.InferOutput<typeof emitterSchema>;

/** The image, the text or the mesh that the shape of an emitter, or of its `arrive`, takes its points from. */
export function imageOf({ shape }: Pick<EmitterFile, 'shape'> = {}): string | undefined {
  const keys = (shape ?? {}) as { image?: string; mesh?: string; text: string };
  return keys.image ?? (shape?.type === 'text' ? textNameOf(keys) : surfaceNameOf(keys));
}
