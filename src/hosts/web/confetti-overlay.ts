import { frameView } from '../../render/camera.js';
import { PAPER } from './confetti-paper.js';
import { playUntil } from './play.js';
import type { Player } from './player.js';

/** WebGL2 starts soonest and is the smallest download, and a few pieces of paper need no more. */
const BACKENDS = ['webgl2', 'webgpu', 'canvas'] as const;

/** A canvas over the whole window. Shots that overlap share one, as a page may hold only a few GPU contexts. */
export class Overlay {
  readonly canvas = document.createElement('canvas');
  readonly ready: Promise<Player>;
  /** Resolves when the overlay is closed, and rejects if the player stops for good. */
  readonly ended: Promise<void>;
  shots = 0;
  private player: Player | undefined;
  private readonly run = new AbortController();
  /** A player rests while its canvas is hidden, out of the page or without a context, so its shots would never end. */
  private readonly sight = new IntersectionObserver(() => this.isShown || this.close(), { root: document });

  constructor() {
    const { canvas } = this;
    const { signal } = this.run;
    canvas.setAttribute('aria-hidden', 'true');
    canvas.style.cssText =
      'all: initial; position: fixed; inset: 0; width: 100%; height: 100%; pointer-events: none; z-index: 2147483647';
    document.documentElement.append(canvas);
    this.sight.observe(canvas);
    canvas.addEventListener('webglcontextlost', () => this.close(), { signal });
    let onError!: (error: unknown) => void;
    this.ended = new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve());
      onError = reject;
    });
    this.ready = playUntil(
      signal,
      canvas,
      PAPER,
      {
        reducedMotion: false,
        onError,
        camera: ({ width, height, pixelRatio }) =>
          frameView(
            { center: [width / pixelRatio / 2, -height / pixelRatio / 2], height: height / pixelRatio },
            width / height,
          ),
      },
      BACKENDS,
    ).then((player) => {
      if (signal.aborted) player.dispose();
      return (this.player = player);
    });
  }

  /** False once it is closed, or the page has removed or hidden the canvas. */
  get isShown(): boolean {
    return !this.run.signal.aborted && this.canvas.getClientRects().length > 0;
  }

  close(): void {
    this.sight.disconnect();
    this.player?.dispose();
    this.run.abort();
    this.canvas.remove();
  }
}
