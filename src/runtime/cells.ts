import type { InstanceState } from './instance-state.js';
import type { EmitterInstance } from './emitter-instance.js';

// What the runtime knows of cell emitters. Their code is imported only when an effect has one.

/** Where the walls are. It gets whole numbers, in the host's coordinates: cell (x, y) reaches to (x + 1, y + 1). */
export type IsSolid = (x: number, y: number) => boolean;

/**
 * The characters that one cell emitter shows, over all instances: one for each occupied cell. The arrays may
 * be longer than `count`, and hold good only until the next call into the world.
 */
export interface CellBatch {
  readonly emitter: string;
  count: number;
  /** The cell, in the host's coordinates. */
  x: Int32Array;
  y: Int32Array;
  /** A Unicode code point. */
  glyph: Uint32Array;
  /** Four bytes a cell: sRGB red, green, blue and straight alpha. */
  color: Uint8Array;
}

/** The straight path of a particle through one tick. Times are on the instance's clock, and y is up. */
export interface PathSegment {
  /** The particle's index, with its low word wrapped to 32 bits. */
  index: number;
  birthTime: number;
  /** When the segment begins and ends. The end may lie up to a tick after the instance's time. */
  from: number;
  to: number;
  /** The particle dies at `to`. */
  isLast: boolean;
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

export interface CellEmitterInstance extends EmitterInstance {
  /** The living particles. */
  readonly count: number;
  /** The births that have an index, but that `quality` left out. */
  readonly thinned: number;
  /** The memory that is set aside for them. */
  readonly bytes: number;
  /**
   * With `from`: called between `advance` and `settle`, once for each tick of each particle that carries a
   * source, in the order of the ticks. The segment is used again, so it must not be kept.
   */
  follow(segment: PathSegment): void;
}

/** One cell emitter of one loaded effect. */
export interface CellEmitter {
  createInstance(state: InstanceState): CellEmitterInstance;
  /** `emitterInstances` are this emitter's, in drawing order. Undefined if there is nothing to show. */
  collect(emitterInstances: readonly CellEmitterInstance[]): CellBatch | undefined;
}

/** For each emitter of the file, its cell emitter if it is one. */
export type CellEmitters = readonly (CellEmitter | undefined)[];
