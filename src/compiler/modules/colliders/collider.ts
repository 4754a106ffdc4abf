import * as v from 'valibot';
import { add, max, mul } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { minus, normalize, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import { kindOfModule } from '../module.js';
import { choice, described, flag, type Shaped } from '../schema.js';
import { magnitude, vector } from '../values/schema.js';
import { manhattanLength } from '../../ir/library/reductions.js';

/** Where a straight move first meets a surface. */
export interface Contact {
  readonly touches: Bool;
  /** How far along the move, from 0 to 1. It is 0 for a particle that starts inside. */
  readonly share: F32;
  /** On the surface. */
  readonly point: Vector;
  /** A unit vector, out of the solid. */
  readonly normal: Vector;
  /** A particle that leaves the surface may meet it again within the tick. */
  readonly isConcave?: boolean;
  /** 1 ÷ the radius, where the surface curves up round the particle. */
  readonly curvature?: F32;
  /** A unit vector along which a curved surface runs straight, as a tube does. Zero where it curves every way. */
  readonly straight?: Vector;
  /** The move runs along the surface as far as `share`, where that begins to curve. */
  readonly isAlong?: Bool;
}

export interface Hit extends Required<Contact> {
  /** The way that the surface pushes, of a length that rises 1 along `normal`. They differ for one in the world, seen from a stretched frame. */
  readonly push: Vector;
  readonly bounce: F32;
  readonly friction: F32;
  readonly kills: Bool;
  readonly lifetimeLoss: F32;
  /** For a collider that moves, the hit is where it is at the end of the tick. This takes the move's start there too. */
  readonly shift?: Vector;
  /** Of its surface at the point. */
  readonly velocity?: Vector;
  /** For each field among the colliders, gives its surface near a point. See `collision/terrain.ts`. */
  readonly terrains?: readonly ((point: Vector) => Hit)[];
}

/** A particle's move within one tick, in the effect's frame. */
export interface Sweep {
  readonly from: Vector;
  readonly to: Vector;
  /** It begins at an earlier contact of this tick. */
  readonly hasBounced?: boolean;
  /** -1 where the host's y runs down, else 1. */
  readonly ySign: F32;
  /** World units to one of the effect's. */
  readonly scale: F32;
  /** `pointToWorld` and `pointFromWorld` measure the world from here. */
  readonly anchor: Vector;
  pointToWorld(point: Vector): Vector;
  pointFromWorld(point: Vector): Vector;
  normalFromWorld(normal: Vector): Pick<Hit, 'normal' | 'push'>;
}

export const defineCollider = kindOfModule<Sweep, Hit>();

export const RESPONSE_KEYS = {
  bounce: described(
    'The fraction of its speed into the surface that a particle keeps when it bounces. Default: 0.5.',
    v.optional(magnitude),
  ),
  friction: described(
    'The fraction of its speed along the surface that a particle loses in a bounce. It is also the coefficient of friction while it slides. Default: 0.',
    v.optional(magnitude),
  ),
  lifetimeLoss: described(
    'The fraction of its lifetime that a particle loses in each collision. `life` does not jump. Default: 0.',
    v.optional(magnitude),
  ),
  kill: described('Kills a particle when it touches the collider. Default: false.', v.optional(flag())),
};

export const SOLID_KEYS = {
  rotation: described(
    'Rotates the collider around its centre, or a plane around its `point`. Euler angles in degrees, in XYZ order. Default: `[0, 0, 0]`.',
    v.optional(vector),
  ),
  particleRadius: described(
    "A particle's centre is kept this far from the surface. Default: 0.",
    v.optional(magnitude),
  ),
  ...RESPONSE_KEYS,
  space: described(
    '`"local"` (the default) moves with the effect. `"world"` stays fixed, in world coordinates with y up.',
    v.optional(choice('space', ['local', 'world'])),
  ),
};

export const BODY_KEYS = {
  center: described('Default: the origin.', v.optional(vector)),
  inside: described(
    'Makes it a container that keeps particles inside. A particle that starts on the wrong side is moved to the nearest surface. Default: false.',
    v.optional(flag()),
  ),
  ...SOLID_KEYS,
};

/**
 * The collision margin, a few rounding errors thick. A particle is left this far above a surface, so that no later
 * step finds it inside.
 */
export const skinAt = (...points: Vector[]): F32 => mul(add(manhattanLength(points.flat()), 1), 1e-6);

/**
 * Runs `detect` in the collider's space, and adds what the collider does to a particle. `detect` measures from `anchor`,
 * unless it `isAbsolute`.
 */
export function collide(
  keys: Pick<Keys<Shaped<typeof RESPONSE_KEYS>>, 'number' | 'config'>,
  sweep: Sweep,
  space: 'local' | 'world' | undefined,
  detect: (from: Vector, to: Vector, anchor: Vector) => Contact,
  isAbsolute = false,
): Hit {
  const inWorld = space === 'world';
  const shift = isAbsolute ? sweep.anchor : ZERO;
  const toWorld = (point: Vector): Vector => plus(sweep.pointToWorld(point), shift);
  const {
    touches,
    share,
    point,
    normal,
    isConcave = false,
    curvature = 0,
    straight = ZERO,
    isAlong = 0,
  } = inWorld
    ? detect(toWorld(sweep.from), toWorld(sweep.to), sweep.anchor)
    : detect(sweep.from, sweep.to, ZERO);
  const skin = inWorld ? skinAt(point, sweep.from) : skinAt(point);
  const lifted = plus(point, times(normal, skin));
  return {
    touches,
    share,
    point: inWorld ? sweep.pointFromWorld(minus(lifted, shift)) : lifted,
    ...(inWorld ? sweep.normalFromWorld(normal) : { normal, push: normal }),
    isConcave,
    curvature: inWorld ? mul(curvature, sweep.scale) : curvature,
    straight: inWorld && straight !== ZERO ? normalize(sweep.normalFromWorld(straight).push) : straight,
    isAlong,
    bounce: keys.number('bounce', 0.5),
    friction: max(keys.number('friction'), 0),
    kills: keys.config.kill ? 1 : 0,
    lifetimeLoss: max(keys.number('lifetimeLoss'), 0),
  };
}
