import { computed } from '@preact/signals';
import type { CompiledEffect } from '../../../src/runtime/effect.js';
import { soloed } from '../../state.js';
import { lanes } from '../effect/facts.js';
import type { Edition } from '../effect/load.js';
import { solo } from '../effect/solo.js';
import type { Lane } from '../effect/survey.js';
import { populationOf, sharesWithin, thin } from '../effect/thinning.js';

/** The living particles that keep the editor quick: on the CPU, and on a graphics card. */
export const BUDGET = { slow: 50_000, fast: 2_000_000 };

/** Changes when a slider takes the effect past a budget, which is the one time that a param recompiles. */
export const thinning = computed(() =>
  Object.values(BUDGET)
    .flatMap((budget) => sharesWithin(lanes.value, budget))
    .join(),
);

/** An edition as it is put on the stage. */
export interface Version {
  readonly compiled: CompiledEffect;
  readonly lanes: readonly Lane[];
  /** The whole effect's, if this version has fewer particles. */
  readonly population: number | undefined;
}

/** The present edition with its solo, and no more particles than the budget. */
export async function versionWithin({ compiled }: Edition, budget: number): Promise<Version> {
  const [surveyed, names] = [lanes.peek(), soloed.peek()];
  const thinned = await thin(compiled, sharesWithin(surveyed, budget));
  const population = thinned === compiled ? undefined : populationOf(surveyed);
  return { compiled: solo(thinned, names), lanes: surveyed, population };
}
