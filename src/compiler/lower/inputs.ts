import { sub } from '../ir/builder.js';
import { Stage, type F32, type Graph, type Node, type Source, type U32 } from '../ir/graph.js';
import type { Matrix } from '../ir/library/matrix.js';
import { minus, plus, times, type Vector } from '../ir/library/vector.js';
import type { Instant } from './clock.js';
import { posed, type Frame } from './frame.js';
import { ANCHOR_WORDS, UNIFORMS } from '../../plan/layout.js';

/** Makes IR inputs that read the 32-bit words of one source, such as the uniforms or the record. */
export class Words {
  constructor(
    private readonly graph: Graph,
    private readonly source: Source,
    private readonly stage: number,
  ) {}

  integer(offset: number): U32 {
    return this.graph.input('u32', this.source, offset, this.stage);
  }

  float(offset: number): F32 {
    return this.graph.input('f32', this.source, offset, this.stage);
  }

  vector(offset: number, size = 3): Vector {
    return Array.from({ length: size }, (_, i) => this.float(offset + i));
  }

  matrix(offset: number): Matrix {
    return [0, 3, 6].map((column) => this.vector(offset + column));
  }
}

/** -1 in a world whose y runs down, else 1. The player puts the number in when it decodes a program. */
export function ySignOf(graph: Graph): F32 & Node {
  return graph.input('f32', 'ySign', 0, 0);
}

/** The instance uniforms in the IR: the instance's state at the time that a program runs. */
export interface Present {
  readonly uniforms: Words;
  readonly now: Instant;
  readonly hour: U32;
  /** With y up. Every frame, and so every point "in the world", is measured from it. */
  readonly anchor: Vector;
  readonly frame: Frame;
  /** Its velocity in the world. */
  readonly motion: Vector;
  /** The instance's frame `offset` seconds into the current tick, interpolated along its move. */
  frameAt(offset: F32): Frame;
}

export function presentOf(graph: Graph, stage: number = Stage.instance, pose?: Frame): Present {
  const uniforms = new Words(graph, 'uniforms', stage);
  const now = { tick: uniforms.integer(UNIFORMS.tick), offset: uniforms.float(UNIFORMS.offset) };
  const anchor = ANCHOR_WORDS.map((word) => uniforms.float(word));
  const frame = {
    origin: plus(minus(uniforms.vector(UNIFORMS.origin), anchor), uniforms.vector(UNIFORMS.originRest)),
    basis: uniforms.matrix(UNIFORMS.basis),
    scale: uniforms.float(UNIFORMS.scale),
    isLive: true,
  };
  const motion = uniforms.vector(UNIFORMS.motion);
  return {
    uniforms,
    now,
    hour: uniforms.integer(UNIFORMS.hour),
    anchor,
    frame: posed(frame, pose),
    motion,
    frameAt: (offset) =>
      posed(
        {
          ...frame,
          origin: plus(
            frame.origin,
            times(motion, sub(sub(offset, now.offset), uniforms.float(UNIFORMS.lag))),
          ),
        },
        pose,
      ),
  };
}
