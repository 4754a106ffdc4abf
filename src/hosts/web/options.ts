import type { Camera } from '../../render/camera.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { LoadOptions } from '../../runtime/world.js';
import type { PlayerBackend, Viewport } from './painters/painter.js';
import type { ParamValue } from '../../plan/params.js';

/** Matrices into GL clip space, or a function that gives them for each frame. */
export type CameraSource = Camera | ((viewport: Viewport) => Camera);

export interface PlayOptions extends LoadOptions {
  /** Default: the first of `'webgpu'`, `'webgl2'` and `'canvas'` that works. */
  backend?: PlayerBackend;
  /** 0 by default. */
  seed?: number;
  params?: Readonly<Record<string, ParamValue>>;
  /** The clock is left to the caller, who moves it and calls `draw`. */
  paused?: boolean;
  /** A CSS colour, or four numbers in 0..1. `'transparent'` by default. */
  background?: string | readonly number[];
  /** Default: the effect's `view`. */
  camera?: CameraSource;
  /** Shows a still frame. Default: the viewer's `prefers-reduced-motion`. */
  reducedMotion?: boolean;
  isSolid?: IsSolid;
  /** Told of a failure that stops the player after `play` has resolved. Default: `reportError`. */
  onError?: (error: unknown) => void;
}
