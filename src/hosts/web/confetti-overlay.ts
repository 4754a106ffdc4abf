import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import { frameView } from '../../render/camera.js';
import type { Effect } from '../../runtime/effect.js';
import { NO_CULLING } from '../../runtime/culling/no-culling.js';
import { World } from '../../runtime/world.js';
import { loadConfetti } from './confetti-loader.js';
import { PAPER } from './confetti-paper.js';
import { FrameLoop } from './frame-loop.js';
import { choosePainter } from './painters/choose.js';
import type { Painter } from './painters/painter.js';
import { topLayerOf } from './top-layer.js';

/** WebGL2 starts soonest and is the smallest download, and a few pieces of paper need no more. */
const BACKENDS = ['webgl2', 'webgpu', 'canvas'] as const;

/**
 * A canvas over the whole window. Shots that overlap share one, as a page may hold only a few GPU contexts.
 * It is no `Player`, most of whose code is for a canvas that the page lays out.
 */
export class Overlay {
  readonly canvas = document.createElement('canvas');
  readonly ready: Promise<{ world: World; effect: Effect }>;
  /** Resolves when the overlay is closed, and rejects if it cannot draw. */
  readonly ended: Promise<void>;
  shots = 0;
  private readonly run = new AbortController();
  readonly layer = topLayerOf(this.canvas, this.run.signal);
  /** Shots end when the page hides or removes the canvas. */
  private readonly sight = new IntersectionObserver(() => this.isShown || this.close(), { root: document });
  private release: (() => void) | undefined;
  private fail!: (error: unknown) => void;

  constructor() {
    const { canvas } = this;
    const { signal } = this.run;
    canvas.setAttribute('aria-hidden', 'true');
    canvas.style.cssText =
      'all: initial; position: fixed; inset: 0; width: 100%; height: 100%; pointer-events: none; z-index: 2147483647';
    document.documentElement.append(canvas);
    this.sight.observe(canvas);
    canvas.addEventListener('webglcontextlost', () => this.close(), { signal });
    this.ended = new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve());
      this.fail = reject;
    });
    this.ready = this.open(signal);
  }

  /** False once it is closed, or the page has removed or hidden the canvas. */
  get isShown(): boolean {
    return !this.run.signal.aborted && this.canvas.getClientRects().length > 0;
  }

  close(): void {
    this.sight.disconnect();
    this.release?.();
    this.release = undefined;
    this.run.abort();
    this.canvas.remove();
  }

  private async open(signal: AbortSignal): Promise<{ world: World; effect: Effect }> {
    const painter = await choosePainter(this.canvas, BACKENDS, signal);
    const world = new World(painter.backend, {}, loadConfetti, NO_CULLING);
    const loop = new FrameLoop(
      () => !!this.release && !world.isIdle && !painter.isLost,
      (dt) => {
        try {
          world.update(dt);
          this.paint(painter, world);
        } catch (error) {
          this.fail(error);
        }
      },
    );
    const review = (): void => loop.review();
    world.on('wake', review);
    painter.listener = { restored: review, failed: this.fail };
    this.release = () => {
      world.dispose();
      painter.dispose();
    };
    if (signal.aborted) this.close();
    return { world, effect: await world.load(PAPER) };
  }

  /** A unit is a CSS pixel, from the top left. */
  private paint(painter: Painter, world: World): void {
    const { canvas } = this;
    const { clientWidth: across, clientHeight: down } = canvas;
    if (!across || !down) return;
    this.layer.raise();
    const pixelRatio = Math.min(devicePixelRatio, MAX_IMAGE_SIDE / Math.max(across, down));
    const [width, height] = [across, down].map((side) => Math.ceil(side * pixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const camera = frameView({ center: [across / 2, -down / 2], height: down }, across / down);
    painter.paint(world, camera, { width, height, pixelRatio }, [0, 0, 0, 0]);
  }
}
