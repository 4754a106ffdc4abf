import { Unavailable, type Painter, type PlayerBackend } from './painter.js';
import { openWebgl2 } from './webgl2.js';

/** Best first. Each imports its back end only once it knows that it can run. */
const OPENERS: Record<
  PlayerBackend,
  (canvas: HTMLCanvasElement, discarded?: AbortSignal) => Promise<Painter>
> = {
  webgpu: async (canvas) => (await import('./webgpu.js')).openWebgpu(canvas),
  webgl2: openWebgl2,
  canvas: async (canvas) => (await import('./canvas.js')).openCanvas(canvas),
};

export const BACKENDS = Object.keys(OPENERS) as readonly PlayerBackend[];

/**
 * Opens the first of `wanted` that works. `discarded` tells that the canvas will never be used again,
 * so that it takes no context or gives its own up.
 */
export async function choosePainter(
  canvas: HTMLCanvasElement,
  wanted: PlayerBackend | readonly PlayerBackend[] = BACKENDS,
  discarded?: AbortSignal,
): Promise<Painter> {
  const refusals: string[] = [];
  for (const name of [wanted].flat()) {
    discarded?.throwIfAborted();
    try {
      return await OPENERS[name](canvas, discarded);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      refusals.push(`the back end "${name}" is not available: ${error.message}`);
    }
  }
  throw new Error(refusals.join('\n'));
}
