import { BoundsProgram } from './bounds-program.js';
import { InstanceBounds } from './bounds.js';
import { Frustums } from './frustums.js';
import { Journal, replay } from '../sleep/journal.js';
import type { UpdateQueue } from '../sleep/update-queue.js';

let fetching: Promise<void> | undefined;

/** The queue only makes sleep cheaper, so sleepers do without it until it has come, and if it never does. */
function fetchQueue(): Promise<void> {
  return (fetching ??= import('../sleep/update-queue.js').then(
    (code) => void (CULLING.UpdateQueue = code.UpdateQueue),
    () => {},
  ));
}

/** The code for bounds, culling, sleep and restoring. A world is handed it, so that `confetti` need not fetch it. */
export const CULLING = {
  BoundsProgram,
  Frustums,
  InstanceBounds,
  Journal,
  replay,
  UpdateQueue: undefined as typeof UpdateQueue | undefined,
  fetchQueue,
  mayReplay: true,
};

export type Culling = typeof CULLING;
