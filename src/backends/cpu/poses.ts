// A particle that is stepped remembers the scale and the basis that its instance had at its birth: its pose. That is a
// third of its record, and unless the instance turns it is the same for all. Kernels then read it only once.
import { SPAN } from '../../plan/layout.js';
import { wordsWritten } from '../../plan/outputs.js';
import type { EmitterPlan } from '../../plan/plan.js';
import { isConstant } from '../../plan/program.js';
import type { Chain } from './memory/pages.js';

export const MIXED_POSES = -1;

/** A record that holds only the scale saves less than it costs to keep track. */
const FEWEST_WORDS = 4;

/** The words of a span that make up a pose. */
const IN_SPAN = [SPAN.scale, ...Array.from({ length: 9 }, (_, i) => SPAN.basis + i)];

/** The words of the record that hold the pose of the root's span, and never change. */
export function poseWordsOf(plan: EmitterPlan, emitters: readonly EmitterPlan[]): number[] {
  const { birth, step, travel, subEmitter } = plan;
  const source = subEmitter ? 'parent' : 'span';
  const offsets = subEmitter ? poseWordsOf(emitters[subEmitter.parent], emitters) : IN_SPAN;
  const rewritten = Math.max(
    ...[step, travel].map((program) => (program ? wordsWritten(program).length : 0)),
  );
  const words = wordsWritten(birth).flatMap(({ value }, word) =>
    word >= rewritten &&
    !isConstant(value) &&
    value.input?.source === source &&
    offsets.includes(value.input.offset)
      ? word
      : [],
  );
  return words.length < FEWEST_WORDS ? [] : words;
}

/** Notes that a chain is about to get births with this pose. */
export function admitPose(chain: Chain, pose: number): void {
  chain.pose = chain.count === 0 || chain.pose === pose ? pose : MIXED_POSES;
}

/** Numbers the poses of one instance, as they come. */
export class Poses {
  private readonly last = IN_SPAN.map(() => NaN);
  private number = 0;

  numberOf(span: Float64Array): number {
    const { last } = this;
    let isNew = false;
    for (let i = 0; i < IN_SPAN.length; i++) {
      // The sign of a zero is part of a pose.
      if (Object.is(last[i], span[IN_SPAN[i]])) continue;
      last[i] = span[IN_SPAN[i]];
      isNew = true;
    }
    return isNew ? ++this.number : this.number;
  }
}
