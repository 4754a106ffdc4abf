/** A particle has children at this many of its collisions. Each one costs every parent some state. */
export const MAX_BOUNCES = 8;
export const BOUNCES_LOST = `only a particle's first ${MAX_BOUNCES} collisions start it`;

/** Whether a particle that keeps this share of its speed is still seen to bounce after those. */
export const bouncesOn = (share: number): boolean => share ** MAX_BOUNCES > 0.1;
