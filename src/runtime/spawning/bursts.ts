import { INSTANT } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import { MinHeap } from '../min-heap.js';
import type { BurstPlan } from '../../plan/plan.js';
import type { BurstCounter, ScheduleInputs } from './run.js';

// 0.29 × 100 is a hair under 29.
const wholeOf = (count: number): number => Math.floor(count + 1e-6);

/** The bursts of one emitter in time order, and in the file's order where times are equal. */
export class Bursts {
  nextTime = Infinity;
  private readonly queue = new MinHeap();
  /** For each burst of the file, how many times it has come up. */
  private readonly rounds: number[];

  constructor(
    private readonly plans: readonly BurstPlan[],
    private readonly state: ScheduleInputs,
    private readonly epoch: number,
  ) {
    this.rounds = plans.map(() => 0);
    plans.forEach((_, burst) => this.enqueue(burst));
  }

  /** Takes the next burst, and gives its count. */
  take(): number {
    const count = this.countAt(this.queue.leastValue, this.nextTime);
    this.pass(1);
    return count;
  }

  /** Passes over all bursts before `time`. With no `counter`, they never happened. */
  skip(time: number, counter?: BurstCounter): void {
    while (this.nextTime < time) {
      const burst = this.queue.leastValue;
      const { every, count, lag } = this.plans[burst];
      const isUniform = every && !lag && (!counter || !count.changesWithTime);
      const rounds = isUniform ? Math.max(1, Math.ceil((time - this.nextTime) / every)) : 1;
      counter?.passBursts(this.countAt(burst, this.nextTime), rounds);
      this.pass(rounds);
    }
  }

  /** The most births in any `window` seconds, with the present params: up to `time`, or with the counts of just then. */
  mostWithin(window: number, time: number, isJustThen = false): number {
    return this.plans.reduce(
      (sum, { every, count }, burst) =>
        sum +
        (isJustThen ? this.countAt(burst, time) : wholeOf(count.most(this.state.uniforms, time))) *
          (every ? Math.floor(window / every) + 1 : 1),
      0,
    );
  }

  private countAt(burst: number, time: number): number {
    return wholeOf(
      this.plans[burst].count.at(this.state.uniforms, time - this.state.uniforms[UNIFORMS.replayedAt]),
    );
  }

  private timeOf(burst: number): number {
    const { time, every = 0, lag } = this.plans[burst];
    const round = this.rounds[burst];
    return this.epoch + time + every * round + (lag?.at(this.state.uniforms, round) ?? 0);
  }

  private pass(rounds: number): void {
    const burst = this.queue.leastValue;
    this.queue.pop();
    this.rounds[burst] += rounds;
    this.enqueue(burst);
  }

  private enqueue(burst: number): void {
    if (this.rounds[burst] === 0 || this.plans[burst].every) {
      this.queue.push(Math.round(this.timeOf(burst) / INSTANT), burst);
    }
    this.nextTime = this.queue.size ? this.timeOf(this.queue.leastValue) : Infinity;
  }
}
