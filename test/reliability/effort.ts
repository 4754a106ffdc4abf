// `npm test` runs the random tests briefly, on fixed seeds. `npm run fuzz` runs them for longer, on new ones.
import { inject } from 'vitest';

const fuzz = inject('fuzz');

export const isLongRun = fuzz.times > 1;
export const seed = fuzz.seed;
/** How many random effects the GPUs play. */
export const gpuEffects = fuzz.effects;

/** `count` in CI, and a multiple of it in a long run. */
export const scaled = (count: number) => Math.ceil(count * fuzz.times);

/** Settings for `fc.assert`. */
export const runs = (count: number) => ({ seed, numRuns: scaled(count), endOnFailure: !isLongRun });
