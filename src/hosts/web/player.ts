import type { Rgba } from '../../math/color.js';
import type { Camera } from '../../render/camera.js';
import type { Effect } from '../../runtime/effect.js';
import type { Instance } from '../../runtime/instance.js';
import type { View } from '../../render/batches.js';
import { worldOf, type World } from '../../runtime/world.js';
import { parseBackground } from './background.js';
import { CanvasSize } from './canvas-size.js';
import { FrameLoop } from './frame-loop.js';
import type { CameraSource, PlayOptions } from './options.js';
import type { Painter, PlayerBackend } from './painters/painter.js';
import { findStillMoment } from './still-frame.js';
import { Surroundings } from './surroundings.js';

/** The camera for a view, in a picture of so many device pixels. */
export type Framer = (view: View, width: number, height: number) => Camera;

/** Gives params the pointer and the size of the view. The canvas and the camera may move, so it is told of each frame. */
export interface ParamFeed {
  aim(camera: Camera): void;
  dispose(): void;
}

/** An effect playing on a canvas. */
export class Player {
  readonly backend: PlayerBackend;
  readonly world: World;
  readonly effect: Effect;
  /** Read at each draw. Undefined frames the effect's `view`. */
  camera: CameraSource | undefined;
  /** @internal */
  feed: ParamFeed | undefined;
  private readonly size: CanvasSize;
  private readonly surroundings: Surroundings;
  private readonly loop: FrameLoop;
  private readonly onError: (error: unknown) => void;
  /** The params of the start. A view that followed each `set` would undo what the change shows. */
  private readonly params: PlayOptions['params'];
  private view: View | undefined;
  private color: Rgba;
  private isPaused: boolean;
  private motionOverride: boolean | undefined;
  /** The canvas may show particles, so one more frame is due even if all have finished. */
  private showsParticles = false;
  private wasStill = false;
  private hasFailed = false;
  private isDisposed = false;

  /** @internal */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly painter: Painter,
    readonly instance: Instance,
    options: PlayOptions,
    private readonly frame: Framer,
  ) {
    this.backend = painter.name;
    this.effect = instance.effect;
    this.world = worldOf(this.effect);
    this.camera = options.camera;
    this.params = { ...options.params };
    this.color = parseBackground(options.background);
    this.isPaused = Boolean(options.paused);
    this.motionOverride = options.reducedMotion;
    this.onError = options.onError ?? ((error) => reportError(error));
    this.size = new CanvasSize(canvas);
    this.loop = new FrameLoop(
      () => this.needsFrames(),
      (dt) => this.guard(() => this.advance(dt)),
    );
    this.surroundings = new Surroundings(
      canvas,
      () => this.guard(() => this.size.fit() && this.paint()),
      () => this.guard(() => this.review()),
    );
    this.world.on('wake', () => this.loop.review());
    painter.listener = {
      restored: () => this.guard(() => this.start()),
      failed: (error) => this.fail(error),
    };
  }

  /** While paused, the clock is the caller's. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.review();
  }

  /** A still frame stands in for the motion. Set it to overrule the viewer's preference, or `undefined` to obey. */
  get reducedMotion(): boolean {
    return this.motionOverride ?? this.surroundings.prefersReducedMotion;
  }

  set reducedMotion(reduced: boolean | undefined) {
    this.motionOverride = reduced;
    this.review();
  }

  get background(): readonly number[] {
    return this.color;
  }

  set background(background: PlayOptions['background']) {
    this.color = parseBackground(background);
    this.draw();
  }

  // These two are bound, so that they may be destructured or passed as callbacks.

  /** Draws the world as it is now. The canvas can be read as soon as this returns. */
  readonly draw = (): void => {
    this.world.callbacks.checkOutside('draw');
    if (this.isDisposed) throw new Error('this player has been disposed');
    this.size.fit();
    this.paint();
  };

  /** Frees everything, and leaves the canvas blank and fit for another `play`. */
  readonly dispose = (): void => {
    if (this.isDisposed) return;
    this.world.dispose();
    this.isDisposed = true;
    this.painter.listener = undefined;
    this.loop.review();
    this.surroundings.dispose();
    this.feed?.dispose();
    this.painter.dispose();
    this.size.dispose();
  };

  /** @internal */
  start(): void {
    this.draw();
    this.review();
  }

  private needsFrames(): boolean {
    if (this.isDisposed || this.hasFailed || this.isPaused || this.painter.isLost) return false;
    return this.surroundings.isSeen && !this.reducedMotion && (this.showsParticles || !this.world.isIdle);
  }

  private review(): void {
    if (this.isDisposed) return;
    const isStill = this.reducedMotion && !this.isPaused;
    // In mid-play, the present frame is as good as one that a search would find, but not as one that the file names.
    const isNamed = !this.wasStill && this.effect.still !== undefined;
    if (isStill && (!this.instance.time || isNamed)) this.showStillFrame();
    this.wasStill = isStill;
    this.loop.review();
  }

  private showStillFrame(): void {
    if (this.painter.isLost || !this.canvas.width || !this.canvas.height) return;
    const drawAt = (time: number): HTMLCanvasElement => {
      if (!this.isDisposed) this.instance.seek(time);
      this.paint();
      return this.canvas;
    };
    drawAt(this.effect.still ?? findStillMoment(drawAt, this.color));
  }

  private advance(dt: number): void {
    this.world.update(dt);
    // A listener may have disposed the player.
    if (this.isDisposed) return;
    if (this.size.isStale) this.size.fit();
    this.paint();
  }

  private paint(): void {
    const { viewport } = this.size;
    this.showsParticles = !this.world.isIdle;
    if (this.isDisposed || this.painter.isLost || !viewport.width || !viewport.height) return;
    const camera = typeof this.camera === 'function' ? this.camera(viewport) : this.camera;
    // The camera's function may have disposed the player.
    if (this.isDisposed) return;
    const framing =
      camera ??
      this.frame((this.view ??= this.effect.viewWith(this.params)), viewport.width, viewport.height);
    this.feed?.aim(framing);
    this.painter.paint(this.world, framing, viewport, this.color);
  }

  /** For work that the browser starts, where no caller could catch an error. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    this.loop.review();
    this.onError(error);
  }
}
