import type { FrameRenderer } from './frame-renderer.js';
import type { Format } from './formats/format.js';
import { type Executor, workOf } from './run.js';

export interface Progress {
  /** Called after each frame. A GIF and a cast look at a few frames twice, so `total` can pass their number. */
  onProgress?(done: number, total: number): void;
  /** Stops the bake, which rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Milliseconds of work after which a page gets to draw and to take clicks. */
const SLICE = 40;

/** Gives the function to await after each frame. */
export function pacer(total: number, { onProgress, signal }: Progress): () => Promise<void> {
  let done = 0;
  let restedAt = performance.now();
  return async () => {
    onProgress?.(++done, total);
    if (performance.now() - restedAt > SLICE) {
      await new Promise((resume) => setTimeout(resume));
      restedAt = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** An executor that works on the calling thread. */
export function localExecutor<Piece>(
  format: Format<Piece>,
  renderer: FrameRenderer,
  progress: Progress,
): Executor<Piece> {
  const pace = pacer(workOf(format, renderer.settings), progress);
  return {
    capacity: 1,
    async sample(frame) {
      const sample = format.firstPass?.sample(renderer, frame);
      await pace();
      return sample;
    },
    async encode(span, shared) {
      const pieces: Piece[] = [];
      for await (const piece of format.encode(renderer, span, shared)) {
        if (piece) pieces.push(piece);
        await pace();
      }
      return pieces;
    },
  };
}
