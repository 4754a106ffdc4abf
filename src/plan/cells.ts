import type { Rgba } from '../math/color.js';
import type { Amount } from './amount.js';
import type { DrawPrograms } from './draw.js';

/** A seek takes every living particle through its levels, so it costs the square of their number. */
export const MAX_LEVELS = 256;
/** Each birth looks for a wall between itself and the source, so a patch costs the cube of its side. */
export const MAX_PATCH_SIDE = 256;

export interface Level {
  readonly color: Rgba;
  /** The same, from 0 to 255. */
  readonly bytes: Uint8Array;
  /** Code points. */
  readonly sequences: readonly (readonly number[])[];
  /** The chance to rise on leaving this level. */
  readonly rise: number;
  /** From 1 at the first level to 0 at the last. */
  readonly heat: number;
}

export interface Patch {
  readonly time: number;
  /** Relative to the source's cell, with y up. */
  readonly births: readonly { readonly x: number; readonly y: number; readonly level: number }[];
}

/** The keys of a cell emitter, checked, with their defaults filled in. */
export interface CellPlan {
  readonly name: string;
  /** Its sources ride on another emitter's particles. */
  readonly isCarried: boolean;
  /** Draws each glyph as a frame of an atlas. */
  readonly programs: DrawPrograms;
  readonly levels: readonly Level[];
  readonly levelTime: number;
  /** Absent where the file says 0. */
  readonly streams: Amount | undefined;
  readonly spread: number;
  readonly haste: number;
  readonly duration: number;
  readonly fade: number;
  /** In time order. */
  readonly patches: readonly Patch[];
  /** Bounds a particle's life, in seconds. */
  readonly longest: number;
  /** Bounds how long a source makes births once it is lit. Infinite for one that burns on. */
  readonly burnTime: number;
}
