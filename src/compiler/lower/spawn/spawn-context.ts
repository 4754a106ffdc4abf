import {
  add,
  and,
  iadd,
  iand,
  imul,
  ior,
  iselect,
  isub,
  less,
  mul,
  shr,
  toBits,
  toFloat,
} from '../../ir/builder.js';
import { Stage, type F32, type Graph, type Node, type Scalar, type U32 } from '../../ir/graph.js';
import type { Motion } from '../../ir/library/arc.js';
import { transform } from '../../ir/library/matrix.js';
import { rewrite } from '../../ir/program.js';
import { plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { carryTicks, type Instant } from '../clock.js';
import type { Frame } from '../frame.js';
import { presentOf, Words } from '../inputs.js';
import { SPAN } from '../../../plan/layout.js';
import { STRATA, STRATA_BITS } from '../../../plan/thinning.js';
import { GOLDEN } from '../../../math/hash.js';

/** The inputs of a birth. They come from a span of births that the host scheduled, or from a parent particle. */
export interface SpawnContext {
  readonly index: U32;
  /** The same for the births that one ribbon runs through. */
  readonly stroke: U32;
  /** The seed of the particle's random values. */
  readonly key: U32;
  /** The seed of the random values that a burst shares. */
  readonly burst: U32;
  /** The seed of those that a cycle shares. Absent where the file draws none. */
  readonly cycle?: U32;
  /** 0 for a birth that is not part of a burst. */
  readonly burstSize: F32;
  /** The particle's ordinal in its burst, or else among all births of the source. */
  readonly serial: F32;
  /** How many births of full quality this one stands for. */
  readonly weight: F32;
  readonly instant: Instant;
  /** The effect's frame for a world-space particle. */
  readonly frame: Frame;
  /** Where the shape's origin lies in the effect's frame. */
  readonly center: Vector;
  /** The parent's velocity in the effect's frame, of which a child may inherit a share. */
  readonly parentVelocity: Vector;
  readonly paramWords: Words;
  readonly paramOffset: number;
  /** Further names for expressions: those of the parent and of the cycle. */
  readonly names: ReadonlyMap<string, () => Vector>;
  /** Adds what `emit` gave to the motion that the keys have worked out. */
  launch(motion: Motion): Motion;
}

/** The bits of a float that is far greater than any count. */
const UNLIKE_ANY_STROKE = 0x70000000;

const argumentOf = (graph: Graph): U32 => new Words(graph, 'argument', Stage.birth).integer(0);

/** Which of a span's births the argument stands for: `pickOf` of plan/thinning.ts. With no gap, the two are equal. */
function ordinalInSpan(graph: Graph): U32 {
  const span = new Words(graph, 'span', Stage.birth);
  const [stratum, gap] = [argumentOf(graph), span.integer(SPAN.gap)];
  const leftOut = imul(stratum, gap);
  const width = iadd(shr(iadd(iand(leftOut, STRATA - 1), gap), STRATA_BITS), 1);
  const place = iand(stratum, STRATA - 1);
  const roll = shr(imul(imul(place, place), GOLDEN), 32 - STRATA_BITS);
  const pick = iadd(iadd(stratum, shr(leftOut, STRATA_BITS)), shr(imul(roll, width), STRATA_BITS));
  return isub(iadd(span.integer(SPAN.base), pick), span.integer(SPAN.index));
}

/** A birth value for spans with no gap, which is all that a particle cap sees. Nor are its spans measured from an anchor. */
export function withoutGap(graph: Graph, value: F32): F32 {
  const changes = new Map<Node, Scalar>(presentOf(graph, Stage.birth).anchor.map((x) => [x as Node, 0]));
  return rewrite([value], changes.set(ordinalInSpan(graph) as Node, argumentOf(graph)))(value) as F32;
}

export function contextFromSpan(graph: Graph, isLocal: boolean): SpawnContext {
  const span = new Words(graph, 'span', Stage.birth);
  const ordinal = ordinalInSpan(graph);
  const along = (first: Vector, step: Vector): Vector => plus(first, times(step, toFloat(ordinal)));
  const index = iadd(span.integer(SPAN.index), ordinal);
  const [offset]: readonly F32[] = along([span.float(SPAN.offset)], [span.float(SPAN.spacing)]);
  const frame: Frame = {
    origin: along(span.vector(SPAN.origin), span.vector(SPAN.originStep)),
    basis: span.matrix(SPAN.basis),
    scale: span.float(SPAN.scale),
  };
  // Several that `emit` puts away from the instance are a ribbon of their own, while single ones draw a line.
  const stroke = span.float(SPAN.stroke);
  const isApart = and(less(stroke, 0), less(1, span.float(SPAN.burstSize)));
  return {
    index,
    stroke: iselect(isApart, ior(span.integer(SPAN.base), UNLIKE_ANY_STROKE), toBits(stroke)),
    key: index,
    burst: iselect(less(0, span.float(SPAN.burstSize)), span.integer(SPAN.base), index),
    burstSize: span.float(SPAN.burstSize),
    serial: toFloat(
      iand(
        iselect(less(0, span.float(SPAN.burstSize)), isub(index, span.integer(SPAN.base)), index),
        0xffffff,
      ),
    ),
    weight: add(1, mul(toFloat(span.integer(SPAN.gap)), 1 / STRATA)),
    instant: carryTicks({ tick: span.integer(SPAN.tick), offset }),
    frame,
    center: ZERO,
    parentVelocity: ZERO,
    paramWords: span,
    paramOffset: SPAN.params,
    names: new Map(),
    launch({ position, velocity: own }) {
      const velocity = plus(own, span.vector(SPAN.velocity));
      if (!isLocal) return { position, velocity };
      return {
        position: plus(frame.origin, transform(frame.basis, position)),
        velocity: transform(frame.basis, velocity),
      };
    },
  };
}
