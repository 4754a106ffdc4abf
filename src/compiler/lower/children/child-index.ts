import { GOLDEN } from '../../../math/hash.js';
import {
  add,
  atMost,
  quotient,
  floor,
  iadd,
  iand,
  imul,
  iselect,
  isub,
  mul,
  select,
  shr,
  sub,
  toFloat,
} from '../../ir/builder.js';
import { Stage, type Bool, type F32, type U32 } from '../../ir/graph.js';
import { scramble } from '../../ir/library/random.js';
import { toInteger } from '../../ir/library/scalar.js';
import { Words } from '../inputs.js';
import { CHILD_BLOCK, type SpawnSourcePlan } from '../../../plan/plan.js';
import type { Lowered } from '../lowered.js';
import { highWordOf } from './index-words.js';

/** With the 32 bits below it, a high word stays within what a double holds exactly. */
const HIGH_MASK = 2 ** 20 - 1;

/**
 * Identifies a child among those of its parent, in the parent's graph. A parent with more children than its block
 * holds runs on into the next parent's indices, so a high word keeps the two apart.
 */
export interface ChildIndex {
  /** For each spawn source: whether the child belongs to it or to a later one, and to which of its rounds. */
  readonly spawnSources: readonly { readonly isReached: Bool; readonly round: F32 }[];
  /** `number` is the child's ordinal among all of its parent's children, and `place` its ordinal within its round. */
  readonly number: F32;
  readonly place: F32;
  readonly low: U32;
  readonly high: U32;
  /** The seeds of the child's random values, and of its burst's. */
  readonly key: U32;
  readonly burstKey: U32;
  /** The same for the children that one ribbon runs through: those of one parent, in order of time. */
  readonly stroke: U32;
  /** The low word of the first child of its burst, or of its rate. */
  readonly first: U32;
}

/** Cantor's pairing: 0 where both are, and different wherever either is. */
function pair(a: U32, b: U32): U32 {
  const sum = iadd(a, b);
  return a === 0 || b === 0 ? sum : iand(iadd(shr(imul(sum, iadd(sum, 1)), 1), b), HIGH_MASK);
}

export function lowerChildIndex(
  parent: Lowered,
  plans: readonly SpawnSourcePlan[],
  stride: number,
  blockShift: number,
): ChildIndex {
  const argument = new Words(parent.context.graph, 'argument', Stage.particle).integer(0);
  const hasBlocks = plans.some(({ unbounded }) => unbounded);
  const ordinal = hasBlocks ? iand(argument, 2 ** blockShift - 1) : argument;
  const block = hasBlocks ? shr(argument, blockShift) : 0;
  const [number, earlier] = [toFloat(ordinal), imul(block, CHILD_BLOCK)];

  let place: F32 = 0;
  let start: F32 = 0;
  let placesBefore: F32 = 0;
  let stream: U32 = 0;
  const spawnSources = plans.map(({ base, width, unbounded }, i) => {
    const round = width === 1 ? sub(number, base) : floor(quotient(add(sub(number, base), 0.5), width));
    const isReached = i === 0 ? 1 : atMost(base, number);
    place = select(isReached, width === 1 ? 0 : sub(sub(number, base), mul(round, width)), place);
    start = select(isReached, width === 1 ? base : add(base, mul(round, width)), start);
    placesBefore = select(isReached, unbounded === 'width' ? toFloat(earlier) : 0, placesBefore);
    // After a source that fires again and again, the next goes back in time.
    if (plans[i - 1]?.rounds > 1) stream = iselect(isReached, i, stream);
    return { isReached, round: unbounded === 'rounds' ? add(round, toFloat(earlier)) : round };
  });

  const [parentLow, parentHigh] = [parent.motionModel.birth.index, highWordOf(parent)];
  const reserved = imul(parentLow, stride >>> 0);
  const low = iadd(iadd(reserved, ordinal), earlier);
  const high = pair(parentHigh, block);
  // `scramble` leaves 0 as it is, so an index of one word is its own key.
  const key = iadd(low, scramble(high));
  const roundStart = place === 0 ? iadd(reserved, ordinal) : isub(iadd(reserved, ordinal), toInteger(place));
  return {
    spawnSources,
    number: add(number, toFloat(earlier)),
    place: add(place, placesBefore),
    low,
    high,
    key,
    burstKey: iadd(roundStart, scramble(parentHigh)),
    stroke: iadd(imul(iadd(parentLow, scramble(parentHigh)), GOLDEN), stream),
    first: iadd(reserved, toInteger(start)),
  };
}
