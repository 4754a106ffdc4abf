import { batch, effect, untracked, type ReadonlySignal } from '@preact/signals';
import { FrameLoop, messageOf, PointerWatcher } from 'iskra/tools';
import { paramValues, seed, soloed, time } from '../../state.js';
import { params } from '../effect/facts.js';
import { revision, isLoading, type Revision } from '../effect/load.js';
import { isIn3d, rendererInUse, SCENE_SETTINGS } from '../scene/settings.js';
import { background, showsAll, terminalMode, type Renderer } from '../settings.js';
import { isPlaying, isScrubbing, tick } from '../timeline/transport.js';
import { camera, size } from '../view/camera.js';
import { Counter } from './counter.js';
import { Opening } from './opening.js';
import { Picture, type Quality } from './picture.js';
import { Playback } from './playback.js';
import { prepareDraft, prepareFinal, type Prepared } from './prepare.js';
import { allowedSeek, excessiveCost, heldSeek, isWithheld, markStart } from './stall.js';
import { drawnRevision, fault, isSettling, simulators, thinnedFrom } from './status.js';
import { closeSurface, isGpu, openOrFallBack, type Surface } from './surface.js';
import { clearRecording, ride, shots, source } from './recording.js';
import { BUDGET, thinning, versionWithin, type Version } from './version.js';

/** Without a change for this long, the user has let go. */
const REST_MS = 350;
/** Frames give way to an edit that is on its way, but no longer than this. */
const LONGEST_YIELD_MS = 250;
/** Seconds. A slow frame slows the effect down, so that the next one has no more to do. */
const LONGEST_FRAME = 0.25;

interface Playing {
  readonly playback: Playback;
  readonly revision: Revision;
  readonly version: Version;
}

/** Reacts now, and whenever one of the signals changes. Gives the function that stops it. */
const watch = (signals: readonly ReadonlySignal<unknown>[], react: () => unknown): (() => void) =>
  effect(() => {
    for (const signal of signals) void signal.value;
    untracked(react);
  });

/**
 * Plays the last revision that loaded. Each edit shows first as a draft: simulated on the CPU, which compiles in
 * milliseconds, and within a budget of particles. When the edits pause, the chosen back end takes over at the same
 * playhead.
 */
export class Stage {
  private surface: Surface | undefined;
  private playing: Playing | undefined;
  private readonly picture = new Picture();
  private readonly counter = new Counter();
  private readonly opening = new Opening();
  private readonly loop = new FrameLoop(
    () => this.needsFrames(),
    (dt) => this.frame(dt),
  );
  private readonly pointer: PointerWatcher;
  private readonly stops: (() => void)[];
  /** Counts the changes that call for another draft. */
  private wanted = 0;
  private drafted = 0;
  private promoted = 0;
  private promotion: Promise<void> | undefined;
  private isDrafting = false;
  private isDirty = false;
  private isDisposed = false;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private editedAt = 0;
  private endStart: (() => void) | undefined;

  constructor(private readonly holder: HTMLElement) {
    // Each frame asks it. While paused, the picture follows from the file and the sliders alone.
    this.pointer = new PointerWatcher(holder, () => {});
    const looks = [camera, size, background, terminalMode, ...SCENE_SETTINGS];
    const controls = [seed, params, source, shots, ride, isPlaying, isScrubbing, allowedSeek];
    this.stops = [
      watch([isLoading], () => (this.editedAt = performance.now())),
      watch([revision, rendererInUse, isIn3d, soloed, showsAll, thinning, isWithheld], () => this.redraft()),
      watch([...looks, ...controls], () => this.touch()),
      watch([time], () => this.isRunning || this.touch()),
      watch([heldSeek], () => this.loop.review()),
      watch([isIn3d], () => this.opening.followStage()),
      watch([paramValues], () => this.opening.followSliders()),
      // Only the page's first effect can be the one that froze the last page.
      watch([revision], () => (revision.peek()?.opening ?? 0) > 1 && (isWithheld.value = false)),
    ];
  }

  dispose(): void {
    this.isDisposed = true;
    for (const stop of this.stops) stop();
    clearTimeout(this.restTimer);
    this.loop.review();
    this.counter.stop();
    this.pointer.dispose();
    this.opening.dispose();
    this.playing?.playback.dispose();
    if (this.surface) closeSurface(this.surface);
  }

  private get isRunning(): boolean {
    return isPlaying.peek() && !isScrubbing.peek() && heldSeek.peek() === undefined;
  }

  private needsFrames(): boolean {
    if (this.isDisposed || !this.playing || this.surface?.painter.isLost) return false;
    return this.isDirty || this.isRunning;
  }

  private touch(): void {
    this.isDirty = true;
    this.unsettle();
    this.loop.review();
  }

  private unsettle(): void {
    isSettling.value = true;
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => void this.rest(), REST_MS);
  }

  private frame(dt: number): void {
    if (this.isRunning) tick(Math.min(dt, LONGEST_FRAME));
    if (this.picture.isBehind(this.surface as Surface)) return;
    const awaitsEdit = isLoading.peek() || this.isDrafting;
    if (!awaitsEdit || performance.now() - this.editedAt > LONGEST_YIELD_MS) this.paint();
  }

  private paint(quality: Quality = 'moving'): void {
    const { surface, playing } = this;
    if (!surface || !playing || surface.painter.isLost) return;
    this.isDirty = false;
    try {
      let held: number | undefined;
      const maySeek = (): boolean =>
        (held = excessiveCost(playing.revision, playing.version, surface.isFast)) === undefined;
      const usesPointer = Object.values(playing.playback.effect.params).some(({ pointer }) => pointer);
      playing.playback.point(
        camera.peek(),
        usesPointer && this.isRunning ? this.pointer.locate() : undefined,
      );
      playing.playback.goTo(time.peek(), seed.peek(), this.isRunning, maySeek);
      heldSeek.value = held;
      this.picture.paint(
        surface,
        playing.playback,
        quality === 'resting' && this.isRunning ? 'moving' : quality,
      );
      this.counter.follow(playing.playback);
      drawnRevision.value = playing.revision.serial;
    } catch (error) {
      isPlaying.value = false;
      this.isDirty = false;
      fault.value = messageOf(error);
    }
  }

  private redraft(): void {
    this.wanted++;
    this.unsettle();
    queueMicrotask(() => void this.draft());
  }

  /** One draft is built at a time, and then the next from whatever is latest. */
  private async draft(): Promise<void> {
    if (this.isDrafting) return;
    this.isDrafting = true;
    while (this.drafted < this.wanted && !this.isDisposed) {
      this.drafted = this.wanted;
      const [latest, name] = [revision.peek(), rendererInUse.peek()];
      if (!latest) this.clear();
      else if (name && !isWithheld.peek())
        await this.buildDraft(latest, name, isIn3d.peek()).catch((error) => (fault.value = messageOf(error)));
    }
    this.isDrafting = false;
    this.unsettle();
    this.loop.review();
  }

  private clear(): void {
    if (!this.surface) return;
    this.counter.reset();
    this.playing?.playback.dispose();
    closeSurface(this.surface);
    this.playing = this.surface = undefined;
    batch(() => {
      clearRecording();
      isPlaying.value = false;
      time.value = 0;
      simulators.value = [];
      fault.value = thinnedFrom.value = heldSeek.value = undefined;
    });
  }

  private async buildDraft(latest: Revision, name: Renderer, isScene: boolean): Promise<void> {
    if (!this.playing) this.endStart ??= markStart();
    const version = await versionWithin(latest, BUDGET.slow);
    const former = this.surface;
    const suits = former?.renderer === name && Boolean(former.world) === isScene;
    const surface = suits ? former : await openOrFallBack(name, isScene, () => this.touch());
    if (!surface) return;
    const prepared = await prepareDraft(surface, version).catch((error) => {
      if (surface !== former) closeSurface(surface);
      throw error;
    });
    if (this.isDisposed) return surface === former ? undefined : closeSurface(surface);

    this.playing?.playback.dispose();
    if (surface.proxy !== prepared.proxy) surface.proxy?.remove();
    surface.proxy = prepared.proxy;
    if (surface !== former) {
      if (former) closeSurface(former);
      this.holder.append((this.surface = surface).canvas);
    }
    fault.value = undefined;
    const isNew = this.opening.prepare(version.compiled, latest.opening);
    this.install(latest, version, prepared);
    if (isNew) this.opening.begin(() => (this.paint('sketch'), surface.canvas));
    this.paint();
  }

  private install(revision: Revision, version: Version, { simulation, proxy }: Prepared): void {
    const playback = new Playback(version.compiled, proxy?.hold(simulation) ?? simulation, version.lanes, {
      world: this.surface?.world,
    });
    this.playing = { playback, revision, version };
    batch(() => {
      thinnedFrom.value = version.population;
      simulators.value = [...new Set(playback.effect.emitters.map(({ backend }) => backend))];
    });
  }

  private async rest(): Promise<void> {
    if (this.isDrafting) return;
    const timer = this.restTimer;
    if (this.promoted < this.drafted) {
      this.promoted = this.drafted;
      this.promotion = this.promote().catch((error) => void (fault.value = messageOf(error)));
    }
    await this.promotion;
    if (timer !== this.restTimer || this.isDisposed) return;
    if (this.isDirty || (!this.isRunning && this.picture.isCoarse)) this.paint('resting');
    isSettling.value = false;
    this.endStart?.();
    this.endStart = undefined;
  }

  /** A build that an edit has overtaken is thrown away. One that fails leaves the draft playing. */
  private async promote(): Promise<void> {
    const { surface, playing, drafted } = this;
    if (!surface || !playing || playing.revision !== revision.peek()) return;
    const budget = showsAll.peek() ? Infinity : surface.isFast ? BUDGET.fast : BUDGET.slow;
    const hasMore = budget > BUDGET.slow && thinnedFrom.peek() !== undefined;
    if (!isGpu(surface.renderer) && !hasMore && !simulators.peek().includes('interpreter')) return;
    const isOvertaken = (): boolean => drafted !== this.wanted || this.isDisposed;
    const version = await versionWithin(playing.revision, budget);
    const prepared = await prepareFinal(surface, version).catch((error) => {
      if (!isOvertaken()) throw error;
    });
    if (!prepared || isOvertaken()) return prepared?.simulation.dispose();
    playing.playback.dispose();
    this.install(playing.revision, version, prepared);
    this.paint('resting');
  }
}
