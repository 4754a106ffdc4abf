import { bounded, UNBOUNDED } from '../../ir/bounds.js';
import { add, and, div, isub, less, max, min, mul, select, sub, toFloat } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { transform } from '../../ir/library/matrix.js';
import { mix, saturate } from '../../ir/library/scalar.js';
import { choose, length, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { INSTANT } from '../../../math/time.js';
import { lastLivingAge } from '../clock.js';
import { carriedFromWorld, pointFromWorld, pointToWorld } from '../frame.js';
import { PARAM_BLOCKS, UNIFORMS, TRAVEL } from '../../../plan/layout.js';
import { integralOf, roundsBefore } from './integral.js';
import { wordsOf } from '../../../plan/params.js';
import type { Travel, Lowered } from '../lowered.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';

export interface Stretch {
  readonly perDistance: F32;
  /** The parent's mean velocity in the effect's frame over the current tick, and its age when that tick began. */
  readonly velocity: Vector;
  readonly tickAge: F32;
  /** The ages between which there are births. */
  readonly opens: F32;
  readonly closes: F32;
}

/**
 * The instance may move differently in each update, and a tick may hold several updates. So the parent accumulates
 * its distance in every update, and stores how far into the tick it has counted.
 */
export function lowerTravel(parent: Lowered, stretch: Stretch, isLong: boolean): Travel {
  const { state, present, context, motionModel } = parent;
  const { perDistance, velocity, tickAge, opens, closes } = stretch;
  const { now, frame, uniforms } = present;
  const [inTick, counted] = [state.word(), state.word()];
  const { words, next, value: earlier } = integralOf(state, inTick, isLong);
  const all = [inTick, counted, ...words];

  state.define(all, [0, 0, 0, 0], [0, 0, ...next]);

  const from = max(counted, sub(opens, tickAge));
  const to = max(from, min(now.offset, sub(lastLivingAge(closes), tickAge)));
  const hasOpened = (offset: F32): ReturnType<typeof less> => less(add(opens, INSTANT), add(tickAge, offset));
  const seconds = select(hasOpened(now.offset), sub(to, from), 0);

  const first =
    UNIFORMS.params + wordsOf(context.params, 'default').length * (context.sweeps ? PARAM_BLOCKS.count : 1);
  const given = (word: number): Vector =>
    uniforms.vector(first + word).map((word) => bounded(word, UNBOUNDED));
  const age = add(tickAge, counted);
  const { position } = motionModel.at(age, counted).local;
  const { pose } = context;
  const lastBasis = [0, 3, 6].map((column) => given(TRAVEL.basis + column));
  const beforeTurn = pose
    ? pointFromWorld(pose, transform(lastBasis, pointToWorld(pose, position)))
    : transform(lastBasis, position);
  const wasThere = and(hasOpened(counted), less(age, lastLivingAge(closes)));
  const move = choose(wasThere, given(TRAVEL.move), ZERO);
  const turn = choose(wasThere, minus(position, beforeTurn), ZERO);

  const carried = carriedFromWorld(frame, plus(times(present.motion, seconds), move));
  const way = plus(plus(times(velocity, seconds), carried), turn);
  const added = finiteOrZero(max(0, mul(perDistance, length(way))));
  const isToCome = less(toFloat(isub(now.tick, motionModel.birth.instant.tick)), 0);
  return {
    passed: roundsBefore(add(earlier, add(inTick, added)), isLong),
    waypointOf(round) {
      const share = saturate(div(sub(sub(round, earlier), inTick), added));
      const left = sub(1, share);
      return { offset: mix(from, to, share), moveLeft: times(move, left), turnLeft: times(turn, left) };
    },
    afterRound: new Map([
      [inTick, add(inTick, added)],
      [counted, select(isToCome, 0, now.offset)],
    ]),
  };
}
