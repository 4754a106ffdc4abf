import type { Amount } from './amount.js';
import type { Evaluator } from './evaluator.js';
import type { EffectPlan } from './plan.js';
import type { FlatProgram, Program } from './program.js';

export interface StoredAmount {
  readonly value: FlatProgram;
  readonly bound?: FlatProgram;
}

/**
 * A part of a plan as the compiler writes it: plain data, which survives `JSON.stringify` and `structuredClone`.
 * A number that is not finite is stored as text.
 */
export type Stored<Part> = Part extends Program | Evaluator
  ? FlatProgram
  : Part extends Amount
    ? StoredAmount
    : Part extends Float32Array | Uint8Array
      ? readonly number[]
      : Part extends ReadonlyMap<infer Key, infer Value>
        ? readonly (readonly [Key, Stored<Value>])[]
        : Part extends object
          ? { readonly [Key in keyof Part]: Stored<Part[Key]> }
          : Part;

export type StoredPlan = Stored<EffectPlan>;
