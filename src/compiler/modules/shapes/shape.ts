import type { F32 } from '../../ir/graph.js';
import { ZERO, type Vector } from '../../ir/library/vector.js';
import { lazy } from '../../lazy.js';
import type { Keys } from '../keys.js';
import { kindOfModule, type DefineEntries, type Module } from '../module.js';
import type { Shaped } from '../schema.js';
import { ADJUSTING_KEYS } from './adjusting-keys.js';

/** Where a particle starts, and the unit vector that `speed` sends it along. */
export interface Start {
  readonly point: Vector;
  readonly direction: Vector;
  /** Multiplies the particle's colour. */
  readonly color?: Vector;
}

/** RGBA bytes, rows from the top. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
  /** For a mesh. */
  readonly traits?: number;
}

/** What a shape may know of a birth. */
export interface ShapeContext {
  /** 0 for a birth that is not part of a burst. */
  readonly burstSize: F32;
  /** Counts from 0 through a burst, or else through all births of the source. */
  readonly serial: F32;
  /** The file that the shape's key `image` or `mesh` names. Absent if it failed to load, which is reported already. */
  readonly image: Image | undefined;
}

/** The name under which a shape's `mesh` is loaded. See plan/models.ts. */
export const surfaceNameOf = ({
  mesh,
  tint = true,
}: {
  mesh?: string | undefined;
  tint?: boolean | undefined;
}): string | undefined => (mesh === undefined ? mesh : `${tint ? 'surface' : 'area'}:${mesh}`);

export const adjustments = lazy(() => import('./adjust.js'));

type Adjusting = typeof ADJUSTING_KEYS;

/** Every shape also has the `ADJUSTING_KEYS`. */
export function defineShape<const E extends DefineEntries>(
  entries: E,
  lower: (keys: Keys<Shaped<E>>, context: ShapeContext) => Start,
): Module<Shaped<E & Adjusting>, ShapeContext, Start> {
  return kindOfModule<ShapeContext, Start>()({ ...entries, ...ADJUSTING_KEYS }, (keys, context) => {
    const start = lower(keys as never, context);
    return Object.keys(ADJUSTING_KEYS).some((key) => key in keys.config)
      ? { ...start, ...adjustments().adjusted(start, keys as never) }
      : start;
  });
}

export const UP: Vector = [0, 1, 0];

/** The fallback for a shape whose mistake has been reported. */
export const NOWHERE: Start = { point: ZERO, direction: UP };
