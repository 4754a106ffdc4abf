// `npm test` runs the random tests briefly, on fixed seeds. `npm run fuzz` runs them for longer, on new ones.

declare const FUZZ: { times: number; seed: number };

export const isLongRun = FUZZ.times > 1;
export const seed = FUZZ.seed;

/** `count` in CI, and a multiple of it in a long run. */
export const scaled = (count: number) => Math.ceil(count * FUZZ.times);

/** Settings for `fc.assert`. */
export const runs = (count: number) => ({ seed, numRuns: scaled(count), endOnFailure: !isLongRun });
