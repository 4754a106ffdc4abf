import type { FrameRenderer } from './frame-renderer.js';
import type { Format } from './formats/format.js';
import { pacer, type Progress } from './pacer.js';
import { type Executor, workOf } from './run.js';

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
