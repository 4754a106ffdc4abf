import type { Sprite, Workload } from '../contenders/contender.js';
import type { AgeDensity } from '../contenders/steady-state.js';

export type Api = 'WebGL2' | 'WebGPU';

/** The side of the square target, in pixels. */
export const SIDE = 512;

/** With fewer particles, chance alone would fail the check of their means. */
export const FEWEST_CHECKABLE = 10_000;

/** What an engine draws into. */
export interface Surface {
  /** Resolves once the GPU has done all that was asked of it. Rejects if the API reported an error. */
  finish(): Promise<void>;
  /** Four bytes a pixel, alpha last. Call it in the same task as the frame: a canvas keeps none for longer. */
  pixels(): Promise<Uint8Array>;
}

/** An engine that plays the fountain on a GPU. */
export interface GpuContender {
  surface: Surface;
  /** Submits one `FRAME` of births and motion. */
  step(): void;
  /** Submits a step, a clear and the drawing. */
  frame(): void;
  /** The clear and the drawing alone, where the engine can part them from the step. */
  draw?(): void;
  /** Reads particles back, and says what share of the workload they stand for. */
  read(): Promise<{ sprites: Sprite[]; share: number; ages?: AgeDensity }>;
}

export type CreateGpuContender = (workload: Workload) => Promise<GpuContender>;
