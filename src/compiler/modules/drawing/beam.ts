import {
  abs,
  add,
  equal,
  floor,
  iadd,
  ixor,
  less,
  mul,
  neg,
  select,
  sub,
  toBits,
  toFloat,
} from '../../ir/builder.js';
import type { F32, U32 } from '../../ir/graph.js';
import { CHANNEL_RANGES, cornerValues } from '../../ir/library/noise.js';
import { scramble } from '../../ir/library/random.js';
import { mix, toInteger } from '../../ir/library/scalar.js';
import {
  choose,
  dot,
  length,
  minus,
  normalize,
  plus,
  times,
  ZERO,
  type Vector,
} from '../../ir/library/vector.js';
import { finiteOrZero } from './finite.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import type { BEAM_KEYS } from './keys.js';
import { pointOf, stripSurface } from './strip.js';
import type { DrawnParticle, Surface } from './surface.js';

const CURVED_SEGMENTS = 24;

/** A line through `pieces` random points within a unit cube, from 0 to 0. */
function zigzag(along: F32, pieces: number, seed: U32): Vector {
  const piece = floor(mul(along, pieces));
  const [from, to] = [piece, add(piece, 1)].map((corner) => {
    const values = cornerValues(iadd(scramble(iadd(seed, pieces)), toInteger(corner)));
    const isEnd = less(mul(corner, sub(pieces, corner)), 0.5);
    return values.map((x, axis) => select(isEnd, 0, sub(mul(x, 2 / CHANNEL_RANGES[axis]), 1)));
  });
  return from.map((x, axis) => mix(x, to[axis], sub(mul(along, pieces), piece)));
}

/** Lightning is crooked at every scale: a few wide swings, with smaller kinks on them. */
function crookedness(along: F32, segments: number, seed: U32): Vector {
  const octaves = [...new Set([6, 3, 1].map((run) => Math.max(2, Math.round(segments / run))))];
  const total = octaves.reduce((sum, pieces) => sum + pieces ** -0.6, 0);
  return octaves.map((pieces) => times(zigzag(along, pieces, seed), pieces ** -0.6 / total)).reduce(plus);
}

export function lowerBeam(keys: Keys<Shaped<typeof BEAM_KEYS>>, particle: DrawnParticle): Surface {
  const { sag, jitter, widthAlong, colorAlong } = keys.config;
  const isStraight = sag === undefined && jitter === undefined;
  const isPlain = isStraight && widthAlong === undefined && colorAlong === undefined;
  const { segments = isPlain ? 1 : CURVED_SEGMENTS } = keys.config;
  const number = toFloat(particle.point);
  const isLast = equal(number, segments);
  const along = select(isLast, 1, mul(number, 1 / segments));

  const to = particle.pointInHost(keys.vector('to').map(finiteOrZero));
  const stride = minus(to, particle.position);
  const drop = mul(mul(keys.number('sag'), 4), mul(along, sub(1, along)));
  const beat = floor(mul(particle.age, keys.number('jitterRate', 15)));
  const seed = ixor(toBits(keys.random('jitter')), scramble(toBits(abs(beat))));
  const amount = keys.number('jitter');
  const swing = amount === 0 ? ZERO : particle.directionInHost(crookedness(along, segments, seed));
  const axis = normalize(stride);
  const sideways = times(minus(swing, times(axis, dot(swing, axis))), amount);
  const offset = times(plus(sideways, [0, mul(neg(drop), particle.ySign), 0]), particle.scale);

  const between = plus(plus(particle.position, times(stride, along)), offset.map(finiteOrZero));
  const point = pointOf(
    keys,
    particle,
    choose(isLast, to, between),
    along,
    isStraight ? mul(length(stride), along) : undefined,
  );
  return { ...stripSurface(particle, point), points: segments + 1, link: 0 };
}
