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
