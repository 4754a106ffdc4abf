import { sub } from '../ir/builder.js';
import { Stage, type F32, type Graph, type Source, type U32 } from '../ir/graph.js';
import { plus, times, type Vector } from '../ir/library/vector.js';
import type { Instant } from './clock.js';
import type { Frame } from './frame.js';
import { ROW } from '../../plan/layout.js';

/** Reads the words of one source. */
export class Words {
  constructor(
    private readonly graph: Graph,
    private readonly source: Source,
    private readonly stage: number,
  ) {}

  integer(slot: number): U32 {
    return this.graph.input('u32', this.source, slot, this.stage);
  }

  float(slot: number): F32 {
    return this.graph.input('f32', this.source, slot, this.stage);
  }

  vector(slot: number, size = 3): Vector {
    return Array.from({ length: size }, (_, i) => this.float(slot + i));
  }
}

/** The instance as it is when a program runs. */
export interface Present {
  readonly row: Words;
  readonly now: Instant;
  readonly hour: U32;
  readonly frame: Frame;
  /** Its velocity in the world. */
  readonly motion: Vector;
  /** The frame `offset` seconds into the tick in progress, on the way of the present move. */
  frameAt(offset: F32): Frame;
}

export function presentOf(graph: Graph, stage: number = Stage.instance): Present {
  const row = new Words(graph, 'row', stage);
  const now = { tick: row.integer(ROW.tick), offset: row.float(ROW.offset) };
  const frame = {
    origin: row.vector(ROW.origin),
    rotation: row.vector(ROW.rotation, 4),
    scale: row.float(ROW.scale),
  };
  const motion = row.vector(ROW.motion);
  return {
    row,
    now,
    hour: row.integer(ROW.hour),
    frame,
    motion,
    frameAt: (offset) => ({
      ...frame,
      origin: plus(frame.origin, times(motion, sub(sub(offset, now.offset), row.float(ROW.lag)))),
    }),
  };
}
