import type { Span } from '../shared/numbers.js';
import type { Track } from '../shared/keyframes.js';
import type { Point } from './axes.js';
import type { Field } from './field.js';
import { constant } from './track.js';

/** A track, times a factor that each particle draws once. */
export interface Varied {
  readonly track: Track;
  readonly factor: Span;
}

export interface Movement {
  readonly speed: Varied;
  /** The key to blame for the speed. */
  readonly field: Field;
  readonly push?: { readonly acceleration: Point; readonly maxSpeed: number; readonly turns: boolean };
  readonly path?: Field;
}

export type Place =
  | { readonly kind: 'rect'; readonly corner: Point; readonly width: number; readonly height: number }
  | { readonly kind: 'torus'; readonly center: Point; readonly radius: Span; readonly turns: boolean }
  | { readonly kind: 'chains'; readonly chains: Point[][]; readonly field: Field }
  | { readonly kind: 'burst'; readonly start: number; readonly spacing: number; readonly distance: number };

export interface Animation {
  readonly names: readonly string[];
  /** Absent: once over the life. */
  readonly fps?: number;
  readonly loops?: boolean;
}

/** Each particle gets one of the animations. A still texture is an animation of one frame. */
export interface Art {
  readonly field: Field;
  readonly animations: readonly Animation[];
  readonly isOrdered?: boolean;
}

/** What both generations of config say about a particle, with y up and angles counter-clockwise. */
export interface Settings {
  /** These add up to the way that a particle sets off and faces. */
  headings: Span[];
  spin?: { readonly speed: Span; readonly acceleration: number };
  /** Faces this way at birth, whatever its heading. */
  facing?: number;
  movement?: Movement;
  place?: Place;
  scale?: Varied;
  color?: Track;
  alpha?: Track;
  blend?: Field;
  art?: Art;
}

export const steady = (factor: Span): Varied => ({ track: constant(1), factor });
