import { HOUR } from '../math/time.js';
import type { Evaluator } from './evaluator.js';

/** A number of `spawn`, such as a rate. The host works it out from an instance's params and the time. */
export class Amount {
  /** @internal */
  readonly changesWithTime: boolean;
  /** @internal */
  readonly readsParams: boolean;
  /** The result of `evaluate`. V8 would put one that is returned on the heap. */
  last = 0.5;
  private readonly inputs = { uniforms: [] as ArrayLike<number>, argument: [0.5] };

  /** The argument of `value` is the time. If it reads that, `bound` gives its greatest value up to a time. */
  constructor(
    private readonly value: Evaluator,
    private readonly bound?: Evaluator,
  ) {
    this.readsParams = value.readsUniforms;
    this.changesWithTime = bound !== undefined;
  }

  /** Bounds it with these params, for the first hour and up to the time `until`. */
  most(uniforms: ArrayLike<number>, until = 0): number {
    if (!this.bound) return this.at(uniforms, 0);
    const high = this.bound.run({ uniforms, argument: [Math.max(HOUR, until + 1)] });
    // A library function may pass its bounds by a rounding.
    return Number.isNaN(high) ? Infinity : Math.max(0, high) * (1 + 1e-6);
  }

  at(uniforms: ArrayLike<number>, time: number): number {
    this.evaluate(uniforms, time);
    return this.last;
  }

  /** Sets `last`. What is negative or no number counts as 0. */
  evaluate(uniforms: ArrayLike<number>, time: number): void {
    this.inputs.uniforms = uniforms;
    this.inputs.argument[0] = time;
    const value = this.value.run(this.inputs);
    this.last = value > 0 && value < Infinity ? value : 0;
  }
}
