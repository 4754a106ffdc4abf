import { SPAN } from '../../plan/layout.js';
import { INSTANT } from '../../math/time.js';
import { MinHeap } from '../min-heap.js';
import type { Evaluator } from '../../plan/evaluator.js';
import { staysWithin } from './cap-risk.js';
import { timeInSpan } from './span.js';

/** Births that were let in without looking at their lifetimes. */
interface Unexamined {
  readonly span: Float64Array;
  count: number;
  /** By when all of them are sure to have died. */
  until: number;
}

export interface Admitter {
  admit(span: Float64Array, first: number, count: number): void;
}

/** What a cap needs of a `SpawnScheduler`. */
interface Schedule {
  readonly highestPace: number;
  mostWithin(window: number): number;
}

/** Makes the same allowance as `lastLivingAge`, so that a place is free exactly when its particle is gone. */
export function heldFor(lifetime: number): number {
  return lifetime > 0 && lifetime < Infinity ? lifetime * (1 - 2 ** -22) : 0;
}

/**
 * Honours `maxParticles` on the host, so that no back end has to report its dead. Lifetimes are worked out
 * one by one only while the cap may be near: a cap that is just a safety net costs next to nothing.
 */
export class ParticleCap {
  /** When each examined birth gives its place back. */
  private readonly held = new MinHeap();
  private readonly unexamined: Unexamined[] = [];
  private readonly spare: Unexamined[] = [];
  private unexaminedCount = 0;
  /** By when every place that is held now is free. */
  freeBy = -Infinity;
  private readonly inputs: { uniforms: Float64Array; span?: Float64Array; argument: number[] };

  constructor(
    readonly capacity: number,
    private readonly lifetime: Evaluator,
    uniforms: Float64Array,
  ) {
    this.inputs = { uniforms, span: undefined, argument: [0] };
  }

  private get mostHeld(): number {
    return this.held.size + this.unexaminedCount;
  }

  /** Whether `seconds` of a schedule may fill it. `span` has the frame and the params of those births. */
  mayFill(schedule: Schedule, span: Float64Array, longest: number, seconds: number): boolean {
    const excess = schedule.mostWithin(longest) - this.capacity;
    if (excess <= 0) return false;
    const pace = schedule.highestPace;
    const inputs = {
      ...this.inputs,
      span: span.slice().fill(0, SPAN.burstSize, SPAN.burstSize + 1),
      argument: [0],
    };
    // Bursts count in full, since the lifetimes in one may all be the same.
    return !staysWithin(pace * longest - excess, pace, longest, this.lifetime, inputs, (pace * seconds) / 4);
  }

  /** Lets in those of a span's births that find a place. None of them lives longer than `longest`. */
  offer(span: Float64Array, count: number, longest: number, admitter: Admitter): void {
    const until = timeInSpan(span, count - 1) + longest;
    if (until > this.freeBy) this.freeBy = until;
    this.releaseBefore(timeInSpan(span, 0));
    if (this.mostHeld + count <= this.capacity) {
      this.remember(span, count, until);
      return admitter.admit(span, 0, count);
    }
    for (const births of this.unexamined) {
      this.examine(births.span);
      for (let i = 0; i < births.count; i++) this.hold(births.span, i);
    }
    this.unexamined.length = this.unexaminedCount = 0;

    this.examine(span);
    for (let next = 0; next < count;) {
      const first = next;
      while (next < count && this.hasPlaceAt(timeInSpan(span, next))) this.hold(span, next++);
      if (next > first) admitter.admit(span, first, next - first);
      const wait = (this.held.leastKey - timeInSpan(span, next)) / span[SPAN.spacing];
      next += wait > 1 ? Math.floor(wait) : 1;
    }
  }

  private hasPlaceAt(time: number): boolean {
    this.releaseBefore(time);
    return this.held.size < this.capacity;
  }

  private releaseBefore(time: number): void {
    while (this.held.leastKey <= time) this.held.pop();
    while (this.unexamined.length && this.unexamined[0].until <= time) {
      const births = this.unexamined.shift() as Unexamined;
      this.unexaminedCount -= births.count;
      this.spare.push(births);
    }
  }

  /** Works out what the lifetimes of a span's births have in common. */
  private examine(span: Float64Array): void {
    this.inputs.span = span;
    this.lifetime.run(this.inputs);
  }

  private hold(span: Float64Array, ordinal: number): void {
    this.inputs.argument[0] = ordinal;
    this.held.push(timeInSpan(span, ordinal) + heldFor(this.lifetime.rerun(this.inputs)) - INSTANT);
  }

  private remember(span: Float64Array, count: number, until: number): void {
    const births = this.spare.pop() ?? { span: new Float64Array(span.length), count, until };
    births.span.set(span);
    births.count = count;
    births.until = until;
    this.unexamined.push(births);
    this.unexaminedCount += count;
  }
}
