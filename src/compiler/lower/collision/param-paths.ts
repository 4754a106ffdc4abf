// A param runs straight from one update's value to the next's. Here it is read at the ends of a tick.
import { PARAM_BLOCKS, UNIFORMS } from '../../../plan/layout.js';
import { TICK } from '../../../math/time.js';
import { add, and, equal, less, max, min, mul, select, sub } from '../../ir/builder.js';
import { Stage, type F32 } from '../../ir/graph.js';
import { choose, minus, times, type Vector } from '../../ir/library/vector.js';
import { secondsBetween, type Instant } from '../clock.js';
import type { Context } from '../context.js';
import { Words, type Present } from '../inputs.js';
import { paramWordsOf } from '../params.js';
import type { State } from '../state.js';
import { sum } from '../../ir/library/reductions.js';

/** Gives the `size` words of the param that lies at `offset` in the uniforms. */
type Read = (offset: number, size: number) => Vector;

class ParamsAt extends Words {
  constructor(
    { graph }: Context,
    private readonly read: Read,
  ) {
    super(graph, 'uniforms', Stage.instance);
  }

  override vector(offset: number, size = 3): Vector {
    return this.read(offset, size);
  }
}

/** The state words of each emitter, by the word of the uniforms that they remember. The birth and the step share them. */
const remembered = new WeakMap<State, Map<number, F32>>();

/** The instance, with its params as they are at three times. */
export interface ParamPaths {
  /** Where the last tick left them, so that no part of their path goes unswept. */
  readonly start: Present;
  readonly end: Present;
  /** A tick before the `end`, at their present velocity. */
  readonly earlier: Present;
}

/** For the part of a tick that follows `start`. A particle that `isNew` has no last tick. */
export function paramPathsOf(
  context: Context,
  present: Present,
  state: State,
  start: Instant,
  isNew: boolean,
): ParamPaths {
  if (!context.sweeps) return { start: present, end: present, earlier: present };
  const { uniforms, now } = present;
  const limits = paramWordsOf(context.params);
  const block = (index: number, offset: number): number => offset + index * limits.default.length;
  const rateOf: Read = (offset, size) => uniforms.vector(block(PARAM_BLOCKS.rate, offset), size);
  const velocityOf: Read = (offset, size) => uniforms.vector(block(PARAM_BLOCKS.velocity, offset), size);

  const readAt = (instant: Instant): Read => {
    const ahead = sub(secondsBetween(now, instant), uniforms.float(UNIFORMS.lag));
    return (offset, size) => {
      const rate = choose(less(0, ahead), velocityOf(offset, size), rateOf(offset, size));
      return uniforms.vector(offset, size).map((value, i) => {
        const [low, high] = [limits.min, limits.max].map((ends) => ends[offset - UNIFORMS.params + i]);
        const free = add(value, mul(rate[i], ahead));
        const raised = low > -Infinity ? max(free, low) : free;
        return high < Infinity ? min(raised, high) : raised;
      });
    };
  };
  const [atStart, atEnd] = [readAt(start), readAt({ tick: start.tick, offset: TICK })];

  const words = remembered.get(state) ?? new Map<number, F32>();
  remembered.set(state, words);
  const remember = (offset: number, value: F32): F32 => {
    const word = words.get(offset) ?? state.word();
    words.set(offset, word);
    (isNew ? state.initial : state.next).set(word, value);
    return word;
  };
  const resumed: Read = (offset, size) => {
    const jumpsAt = block(PARAM_BLOCKS.jumps, offset);
    // No count ever falls, so their sum changes with each.
    const jumps = sum(uniforms.vector(jumpsAt, size));
    const goesOn = and(equal(remember(jumpsAt, jumps), jumps), isNew ? 0 : 1);
    const fresh = atStart(offset, size);
    return atEnd(offset, size).map((end, i) => select(goesOn, remember(offset + i, end), fresh[i]));
  };

  const seenBy = (read: Read): Present => ({ ...present, uniforms: new ParamsAt(context, read) });
  return {
    start: seenBy(resumed),
    end: seenBy(atEnd),
    earlier: seenBy((offset, size) => minus(atEnd(offset, size), times(velocityOf(offset, size), TICK))),
  };
}
