import { MAX_EFFECT_OPERATIONS } from '../../plan/limits.js';

/** Stops compiling an effect that has used up its operations. */
export class TooLarge extends Error {}

/** The operations that one effect may still make. */
export class Allowance {
  constructor(private left = MAX_EFFECT_OPERATIONS) {}

  spend(operations: number): void {
    if ((this.left -= operations) < 0) throw new TooLarge();
  }
}
