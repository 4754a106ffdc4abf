import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { rangeOf, tidy } from '../shared/numbers.js';
import type { Point } from './axes.js';
import type { Field } from './field.js';
import type { Place } from './settings.js';

export interface Start extends Pick<EmitterFile, 'shape' | 'attributes'> {
  readonly center: Point;
  /** An expression for what the place adds to the heading. */
  readonly turn?: string;
}

const MAX_SEGMENTS = 256;
const ORIGIN: Point = [0, 0];
const ANY_ANGLE = { min: 0, max: 360 };

function onChains(chains: Point[][], field: Field): Start {
  const lengthOf = ([x, y, toX, toY]: number[]): number => Math.hypot(toX - x, toY - y);
  const segments = chains
    .flatMap((chain) => chain.slice(1).map((to, i) => [...chain[i], ...to]))
    .filter(lengthOf);
  if (!segments.length) return { center: chains[0]?.[0] ?? ORIGIN };
  if (chains.length === 1)
    return { center: ORIGIN, shape: { type: 'polyline', points: chains[0].map((point) => [...point]) } };
  if (segments.length > MAX_SEGMENTS) {
    field.lose('approximated', `of several chains, only the ${MAX_SEGMENTS} longest segments are kept`);
    segments.sort((a, b) => lengthOf(b) - lengthOf(a)).splice(MAX_SEGMENTS);
  }
  return {
    center: ORIGIN,
    attributes: { segment: { pick: segments, weights: segments.map(lengthOf).map(tidy) } },
    shape: { type: 'line', from: 'vec3(segment.xy, 0)', to: 'vec3(segment.zw, 0)' },
  };
}

export function startOf(place: Place | undefined, perWave: number): Start {
  const atBearing = { startAngle: 'bearing', endAngle: 'bearing' };
  switch (place?.kind) {
    case undefined:
      return { center: ORIGIN };
    case 'rect': {
      const { corner, width, height } = place;
      return {
        center: [corner[0] + width / 2, corner[1] - height / 2],
        shape: { type: 'rectangle', size: [Math.abs(width), Math.abs(height)] },
      };
    }
    case 'torus': {
      // Pixi draws the radius evenly, which crowds the middle: a disc would not.
      const radius = rangeOf([Math.abs(place.radius[0]), Math.abs(place.radius[1])]);
      if (!place.turns) return { center: place.center, shape: { type: 'ring', radius } };
      const shape = { type: 'ring', radius, ...atBearing } as const;
      return { center: place.center, shape, attributes: { bearing: ANY_ANGLE }, turn: 'bearing' };
    }
    case 'chains':
      return onChains(place.chains, place.field);
    case 'burst': {
      const { start, spacing, distance } = place;
      const side = distance < 0 ? 'bearing + 180' : 'bearing';
      return {
        center: ORIGIN,
        attributes: { bearing: spacing ? `${start} + ${spacing} * mod(index, ${perWave})` : ANY_ANGLE },
        turn: 'bearing',
        shape: distance
          ? { type: 'ring', radius: Math.abs(distance), startAngle: side, endAngle: side }
          : undefined,
      };
    }
  }
}
