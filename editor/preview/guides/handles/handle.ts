import type { Path } from 'iskra/tools';
import type { Point } from '../../view/vectors.js';
import type { Frame } from '../frames.js';

export type Kind = 'shape' | 'collider' | 'force' | 'target';

interface Common {
  readonly kind: Kind;
  /** Such as "Sphere collider 2: radius". */
  readonly label: string;
  /** Of the key that it changes. */
  readonly path: Path;
  /** What the key comes to. */
  readonly value: readonly number[];
  /** The space of the key, in the world. */
  readonly frame: Frame;
  /** The id of the place that has to be touched before this one shows. */
  readonly shownWith?: string;
}

/** For a point. It moves freely, or along an axis of its frame. */
export interface PlaceHandle extends Common {
  readonly size?: undefined;
  /** Only the direction from its frame's origin counts, so it is written one unit long. */
  readonly isDirection?: boolean;
}

/** For a length or an angle, which is one component of the key. It moves along a track. */
export interface SizeHandle extends Common {
  readonly size: {
    readonly component: number;
    readonly most: number;
    /** It is a rotation in degrees, whose track is a whole circle. */
    readonly isTurn?: boolean;
    /** Where it is in its frame, for any value. */
    at(value: number): Point;
  };
}

export type Handle = PlaceHandle | SizeHandle;

export const idOf = ({ path, size }: Handle): string => [...path, size?.component].join('/');

/** Where it is in its frame. */
export const pointOf = ({ value, size }: Handle): Point =>
  size ? size.at(value[size.component]) : [value[0], value[1], value[2] ?? 0];
