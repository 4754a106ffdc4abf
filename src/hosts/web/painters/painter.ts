import type { Rgba } from '../../../math/color.js';
import type { Backend } from '../../../runtime/backend.js';
import type { Camera } from '../../../render/camera.js';
import type { World } from '../../../runtime/world.js';

export type PlayerBackend = 'webgpu' | 'webgl2' | 'canvas';

/** The canvas's size in device pixels, and how many of them make a CSS pixel. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** A back end, bound to a canvas. */
export interface Painter {
  readonly name: PlayerBackend;
  readonly backend: Backend;
  /** The context or device is gone, for now. */
  readonly isLost: boolean;
  /** Set by the player. */
  listener?: { restored(): void; failed(error: unknown): void };
  paint(world: World, camera: Camera, viewport: Viewport, background: Rgba): void;
  /** Settles when all that was painted is done. Absent where the browser keeps the backlog short itself. */
  finished?(): Promise<unknown>;
  dispose(): void;
}

/** Says why a back end cannot run here. Thrown only while the canvas is as it was, so the next may be tried. */
export class Unavailable extends Error {}

export const TAKEN = 'the canvas already has a context of another kind';
