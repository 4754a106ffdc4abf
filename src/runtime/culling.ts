import { BoundsProgram } from './bounds-program.js';
import { InstanceBounds } from './bounds.js';
import { Frustums } from './frustums.js';
import { Journal, replay } from './sleep/journal.js';
import { UpdateQueue } from './sleep/update-queue.js';

/** The code for bounds, culling, sleep and restoring. A world is handed it, so that `confetti` need not fetch it. */
export const CULLING = {
  BoundsProgram,
  Frustums,
  InstanceBounds,
  Journal,
  replay,
  UpdateQueue,
  mayReplay: true,
};

export type Culling = typeof CULLING;
