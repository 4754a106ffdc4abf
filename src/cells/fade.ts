import { INSTANT } from '../math/time.js';
import type { CellPlan } from '../plan/cells.js';

// A fade has two halves: first the streams drop to one, and then particles start at later, colder levels.

/** Negative at full strength, and 1 or more once the source is out. */
function progress({ duration, fade }: CellPlan, sinceLit: number): number {
  const fading = sinceLit + INSTANT - duration;
  return fading < 0 ? -1 : fade > 0 ? fading / fade : 1;
}

/** How many of `full` streams still run. It never grows with time. */
export function streamsLeft(plan: CellPlan, full: number, sinceLit: number): number {
  const faded = progress(plan, sinceLit);
  if (faded >= 1) return 0;
  return Math.min(full, Math.max(1, Math.ceil(full * (1 - 2 * faded))));
}

/** The level at which a particle starts. */
export function firstLevel(plan: CellPlan, sinceLit: number): number {
  return Math.max(0, Math.floor((2 * progress(plan, sinceLit) - 1) * plan.levels.length));
}
