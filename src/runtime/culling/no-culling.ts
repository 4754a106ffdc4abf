import type { Culling } from './index.js';

/** Stands in for the frustums and for all bounds. */
class AlwaysSeen {
  readonly isSeen = true;
  advance(): void {}
  restart(): void {}
  noteEmit(): void {}
}

/**
 * For a world that is never asked for `cullTo` or `bounds`, and whose effects have no children. Nothing in it sleeps,
 * and a lost device takes its particles along.
 */
export const NO_CULLING = {
  BoundsProgram: AlwaysSeen,
  Frustums: AlwaysSeen,
  InstanceBounds: AlwaysSeen,
  replay() {},
  mayReplay: false,
} as unknown as Culling;
