import * as v from 'valibot';
import type { DrawPlan, DrawPrograms } from '../../../plan/draw.js';
import { lazy } from '../../lazy.js';
import type { DrawnParticle, Surface } from '../drawing/surface.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';

/** One `type` of an emitter's `draw`: its keys, and the surface that it makes of a particle. */
export interface DrawType<Entries extends v.ObjectEntries = v.ObjectEntries> {
  readonly primitive: DrawPrograms['primitive'];
  /** The keys of `draw` that only some types take. */
  readonly keys: Entries;
  /** The defaults of `draw.texture` and `draw.blend`. */
  readonly texture: string;
  readonly blend?: DrawPlan['blend'];
  lower(keys: Keys<Shaped<Entries>>, particle: DrawnParticle): Surface;
}

export const strips = lazy(() => import('../drawing/strips.js'));
export const oriented = lazy(() => import('../drawing/oriented.js'));

export function defineDrawType<const Entries extends v.ObjectEntries>(
  type: DrawType<Entries>,
): DrawType<Entries> {
  return type;
}
