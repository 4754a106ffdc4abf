import { saturate } from '../../ir/library/scalar.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import type { RIBBON_KEYS } from './keys.js';
import { flatSurface, pointOf, stripSurface, sweptSurface } from './strip.js';
import type { DrawnParticle, Surface } from './surface.js';

export function lowerRibbon(keys: Keys<Shaped<typeof RIBBON_KEYS>>, particle: DrawnParticle): Surface {
  const { plane, across } = keys.config;
  const point = pointOf(keys, particle, particle.position, saturate(keys.scope.progress()));
  const link = particle.stroke;
  if (plane === undefined && across === undefined) return { ...stripSurface(particle, point, true), link };

  if (plane !== undefined && across !== undefined)
    keys.refuse(['across'], 'a ribbon has "plane" or "across", not both');
  if (particle.sizeUnit === 'pixels')
    keys.refuse(
      ['sizeUnit'],
      'a ribbon with "plane" or "across" lies in the world, and has its size in world units',
    );
  const surface =
    plane === undefined
      ? sweptSurface(particle, point, keys.direction('across', [0, 1, 0], 'a direction'))
      : flatSurface(particle, point, keys.direction('plane', [0, 0, 1], 'a normal'));
  return { ...surface, link };
}
