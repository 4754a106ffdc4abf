import type { Bool, F32, U32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import type { SizeUnit } from './camera.js';
import type { DrawStages } from './stages.js';

/** How far apart the points of a trail lie. */
export interface Spacing {
  readonly segments: number;
  readonly ticks: number;
}

/** A particle as a draw type sees it. Points and directions are in the host's coordinates. */
export interface DrawnParticle {
  readonly stages: DrawStages;
  readonly sizeUnit: SizeUnit;
  readonly isOpaque: boolean;
  /** The `TRAITS` of its mesh. */
  readonly traits: number;
  readonly position: Vector;
  /** As many components as the file gives. */
  readonly size: Vector;
  /** Degrees, counter-clockwise with y up. */
  readonly rotation: F32;
  /** -1 in a world whose y runs down, else 1. */
  readonly ySign: F32;
  /** sRGB with straight alpha. */
  readonly color: Vector;
  readonly age: F32;
  /** The same for the particles that one ribbon runs through. */
  readonly stroke: U32;
  /** The instance's, which `size` has been multiplied by. */
  readonly scale: F32;
  /** Which of the particle's sprites this is, for a type that has several `points`. */
  readonly point: U32;
  /** Holds the half sides of a quad to `minSize` and `maxSize`, where its clip w is `w`. */
  limit?(halfSize: Vector, w: F32): Vector;
  /** The height of the texture, or of its first frame, for a width of 1. */
  aspect(): number;
  /** The velocity. At rest it is very short, and points the way that the particle last moved. */
  heading(): Vector;
  /** The same in the effect's frame. */
  localHeading(): Vector;
  /** Places a point of the effect's frame. */
  pointInHost(point: Vector): Vector;
  /** Turns a direction from the effect's axes. It comes out shorter along an axis that the instance squashes. */
  directionInHost(direction: Vector): Vector;
  /** The same for the normal of a plane with two like sides. It comes out as a unit vector, of either sign. */
  normalInHost(normal: Vector): Vector;
  /** Where the particle was `point` spacings ago. */
  positionAgo(spacing: Spacing, point: F32): Vector;
}

/** What a draw type makes of a particle. The texture and the material colour it. */
export interface Surface {
  /** Each corner's place in clip space. */
  readonly clip: Vector;
  /** How far each corner lies before the camera, along the view's axis. */
  readonly depth: F32;
  /** The same at every corner. */
  readonly visible: Bool;
  /** Each corner's colour: sRGB with straight alpha. */
  readonly color: Vector;
  /** At each pixel: from (0, 0) at the texture's top left to (1, 1). */
  readonly uv: Vector;
  /** The share of each pixel that it covers, which smooths its edges. */
  readonly cover: F32;
  /**
   * The way that it faces, in the host's world and of any length. It is called only for a material that reads it, and
   * may give a value of any stage, such as a corner's. Default: it faces the camera.
   */
  normal?(): Vector;
  /** See `DrawPrograms`. */
  readonly isParallelogram?: boolean;
  /** For a strip: two living particles in a row are joined if theirs are equal. With `points`, none are. */
  readonly link?: U32;
  /** The sprites of each particle. Default: 1. */
  readonly points?: number;
}

/** The corners of one primitive belong to different particles, as a ribbon's do. */
export const joinsParticles = ({ link, points }: Surface): boolean => link !== undefined && !points;
