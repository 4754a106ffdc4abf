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
  time: described('Seconds after the schedule, or its cycle, begins. Default: 0.', v.optional(number(0))),
  count: described(
    'How many particles, rounded down. A range gets a new random value each time.',
    either([magnitude], (input) => (typeof input === 'number' ? number(0, MAX_PARTICLES) : magnitude)),
  ),
  every: described('Repeats after this many seconds. Default: once.', v.optional(number(SHORTEST_REPEAT))),
  repeats: described(
    'With `every`: how many times it comes in all, or in each cycle. Default: endless.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
  restarts: described(
    'If false, its `time` and `every` run on through the cycles. It still keeps to their `duration`. Default: `true`.',
    v.optional(flag()),
  ),
  chance: described('How likely it is to happen, each time. Default: 1.', v.optional(number(0, 1))),
});

const spawn = object({
  delay: described(
    'Seconds before the schedule begins: bursts, `duration` and the first cycle count from then. A range gets one random value. Default: 0.',
    v.optional(seconds(0)),
  ),
  rate: described(
    'Particles born per second, evenly spaced. A range gets a new random value in each cycle.',
    v.optional(magnitude),
  ),
  perDistance: described(
    "Births for each of the effect's units that the instance moves.",
    v.optional(magnitude),
  ),
  bursts: described('Many births at one moment.', v.optional(list(burst))),
  duration: described(
    'Seconds after which there are no more births, until the next cycle. Default: endless.',
    v.optional(magnitude),
  ),
  cycle: described(
    'Seconds after which the schedule starts again, with its bursts and `duration`. A range gets a new random value in each cycle. Default: never.',
    v.optional(seconds(SHORTEST_REPEAT)),
  ),
  cycles: described(
    'How many cycles there are. Default: endless.',
    v.optional(wholeNumber(1, MAX_PARTICLES)),
  ),
});

const wrap = object({
  size: described(
    "The box's sides, along the world's axes. A side of 0 leaves its axis unwrapped. Its expressions see params and attributes.",
    extent3,
  ),
});

const arrive = object({
  target: described(
    "A point in the effect's frame. A param in world space gives one in the world. It is required without `shape`. Default: `[0, 0, 0]`.",
    v.optional(vector),
  ),
  shape: described(
    "Each particle goes to a point of its own on this shape, which lies about `target`. The point is chosen at birth, and gives its colour unless the shape's `tint` is false. Default: a point.",
    v.optional(shapes.schema),
  ),
  progress: described(
    'From 0, where the particle would be, to 1, at the target. Default: `"life"`.',
    v.optional(scalar),
  ),
});

const light = object({
  intensity: described(
    "In candela, as for three's `PointLight`. The colour's alpha multiplies it, and so does the square of the instance's scale. Default: 1.",
    v.optional(magnitude),
  ),
  range: described(
    'The distance at which the light has faded to nothing. Default: 10.',
    v.optional(magnitude),
  ),
  color: described("Default: the particle's.", v.optional(color)),
});

export const emitterName = described(
  "Unique in the effect. The emitter's randomness follows from it. Default: `emitter1`, `emitter2` and so on.",
  v.optional(v.pipe(text(), v.minLength(1, expected('a name')))),
);

export const emitterSchema = object({
  type: described('An ordinary emitter, which is the default.', v.optional(v.literal('particles'))),
  name: emitterName,
  spawn: described(
    'When particles are born. Its expressions see params, `time` and the cycle, but no particle. Default: only by `emit`.',
    v.optional(spawn),
  ),
  from: described(
    'Makes this emitter the child of another: `spawn` runs at each of its particles.',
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
    'Seconds. Its upper bound must follow from constants, ranges and param limits, or be given as `maxLifetime`. Default: 1.',
    v.optional(magnitude),
  ),
  maxLifetime: described('Seconds. A longer lifetime is cut to this.', v.optional(number(0))),
  position: described(
    "An offset that is added to the shape's point. In this key the name `position` is that point.",
    v.optional(vector),
  ),
  speed: described("Start speed along the shape's direction. Default: 0.", v.optional(scalar)),
  velocity: described(
    "Added to `speed` × the shape's direction, which is what `velocity` means in this key.",
    v.optional(vector),
  ),
  inheritVelocity: described(
    "The share of the instance's own velocity, as `moveTo` gives it, that a particle starts with. Default: 0.",
    v.optional(scalar),
  ),
  forces: described(
    'What acts on a particle while it lives. Their order does not matter.',
    v.optional(list(forces.schema)),
  ),
  colliders: described('What a particle cannot pass through.', v.optional(list(colliders.schema))),
  wrap: described(
    "A world-space particle that leaves this box around the instance's present position comes back on the other side.",
    v.optional(wrap),
  ),
  arrive: described(
    'Brings a particle to a target on time, by blending its position towards `target` as `progress` goes from 0 to 1. Forces and colliders see the position before the blend.',
    v.optional(arrive),
  ),
  events: described(
    'What game code can listen to with `on`. On a GPU back end, the emitter and its `from` family then run on the CPU.',
    v.optional(list(choice('event', ['death', 'collision', 'arrive']))),
  ),
  size: described(
    "The full width; the height follows the texture's shape. Two numbers give both. A mesh is scaled by one number, or by three. Default: 1.",
    v.optional(sides),
  ),
  rotation: described('Degrees, counter-clockwise on screen. Default: 0.', v.optional(scalar)),
  color: described(
    'sRGB with straight alpha, multiplied by the texture. Red, green and blue may pass 1, for a bloom. Default: white.',
    v.optional(color),
  ),
  light: described(
    'Each particle is a point light, whose keys are read when drawn. On a GPU back end, the emitter and its `from` family then run on the CPU.',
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
