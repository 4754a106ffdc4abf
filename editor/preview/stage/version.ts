import { computed } from '@preact/signals';
import { TICKS_PER_SECOND, type LoadedFile } from 'iskra/tools';
import { soloed } from '../../state.js';
import { lanes } from '../effect/facts.js';
import type { Revision } from '../effect/load.js';
import type { Lane } from '../effect/lanes.js';
import { populationOf, sharesWithin, thin } from '../effect/thinning.js';

/** The living particles that keep the editor quick: on the CPU, and on a graphics card. */
export const BUDGET = { slow: 50_000, fast: 2_000_000 };

/** Changes when a slider takes the effect past a budget, which is the one time that a param recompiles. */
export const thinning = computed(() =>
  Object.values(BUDGET)
    .flatMap((budget) => sharesWithin(lanes.value, budget))
    .join(),
);

/** A revision as the preview plays it: with the solo applied, and thinned to a budget. */
export interface Version {
  readonly compiled: LoadedFile;
  readonly lanes: readonly Lane[];
  /** How much of each emitter's births it has. */
  readonly shares: readonly number[];
  /** The whole effect's, if this version has fewer particles. */
  readonly population: number | undefined;
}

/** The present revision with its solo, and no more particles than the budget. */
export async function versionWithin({ compiled }: Revision, budget: number): Promise<Version> {
  const [presentLanes, names] = [lanes.peek(), soloed.peek()];
  const shares = sharesWithin(presentLanes, budget);
  const thinned = await thin(compiled, shares);
  const population = thinned === compiled ? undefined : populationOf(presentLanes);
  return { compiled: solo(thinned, names), lanes: presentLanes, shares, population };
}

/** Past either of these, building WASM takes less time than seeking without it. */
const SMALL = { particles: 5000, steps: 10_000 };

/** The interpreter agrees with WASM bit for bit and needs no build, so it shows a small effect sooner. */
export function isSmall({ compiled: { plan }, lanes }: Version): boolean {
  const steps = plan.members.map((member, i) =>
    member.cells || plan.emitters[member.emitter].closedForm
      ? 0
      : populationOf([lanes[i]]) * lanes[i].longestLife * TICKS_PER_SECOND,
  );
  return populationOf(lanes) <= SMALL.particles && steps.reduce((a, b) => a + b, 0) <= SMALL.steps;
}

/** Hides all emitters but the named ones. The hidden still simulate, so their children are born as ever. */
export function solo(compiled: LoadedFile, names: ReadonlySet<string>): LoadedFile {
  const { plan } = compiled;
  if (!plan.members.some(({ name }) => names.has(name))) return compiled;
  const emitters = [...plan.emitters];
  for (const member of plan.order)
    if (!member.cells && !names.has(member.name))
      emitters[member.emitter] = { ...emitters[member.emitter], draw: undefined };
  const cellEmitters = plan.members.map((member, place) => {
    const cells = compiled.cellEmitters[place];
    if (names.has(member.name)) return cells;
    return cells && { ...cells, collect: () => undefined };
  });
  return { ...compiled, plan: { ...plan, emitters }, cellEmitters };
}
