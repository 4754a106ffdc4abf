import type { Vector3 } from '../../math/basis.js';
import { HOUR } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import { Clock, LATEST, seconds } from '../clock.js';
import type { Instance } from '../instance.js';
import type { Driver } from '../instance-controls.js';
import type { InstanceState } from '../instance-state.js';
import { Checkpoints } from './checkpoints.js';
import { LookBack } from './look-back.js';
import type { Tracks } from './tracks.js';
import { between, Pieces } from './pieces.js';

/** Seconds. A seek or an update calls the host's functions for every tick on its way. */
export const LONGEST_SEEK = 86_400;
/** Seconds. In a shorter update, next to nothing is born and dead again. */
const LONG_UPDATE = 1;

/** Runs an instance's updates and seeks along the host's functions, one piece at a time. See pieces.ts. */
export class Choreographer implements Driver {
  private readonly state: InstanceState;
  private readonly clock = new Clock();
  private readonly pieces: Pieces;
  private readonly checkpoints: Checkpoints;
  private lookBack: LookBack;
  /** A `moveTo` of the host's, which the pieces of an update share. */
  private readonly from = new Float64Array(3);
  private readonly to = new Float64Array(3);
  private readonly way = new Float64Array(3);
  /** The words of the uniforms that the host sets and no track does, and their values at the last seek. */
  private readonly givenWords: readonly number[];
  private given: readonly number[] = [];
  /** The count of teleports after the last seek. NaN once an update has moved the clock. */
  private teleports = NaN;

  constructor(
    private readonly instance: Instance,
    private readonly tracks: Tracks,
  ) {
    const { state, effect } = instance;
    this.state = state;
    this.pieces = new Pieces(instance, tracks);
    this.checkpoints = new Checkpoints(instance);
    this.lookBack = new LookBack(instance, tracks, 0);
    const run = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
    const driven = new Set(tracks.all.flatMap(({ word, present }) => run(word, present.length)));
    this.givenWords = [
      ...run(UNIFORMS.origin, UNIFORMS.motion - UNIFORMS.origin),
      UNIFORMS.quality,
      ...[...effect.plan.params.values()].flatMap(({ offset, min }) =>
        run(UNIFORMS.params + offset, min.length),
      ),
    ].filter((word) => !driven.has(word));
  }

  /** Puts the instance where the functions have it now, as a `teleport` does. */
  place(): void {
    const { instance, state, pieces } = this;
    const time = instance.time + instance.prewarm;
    pieces.begin();
    pieces.show(time);
    pieces.jumpTo(time);
    for (const { name } of this.tracks.params) state.skipPathOf?.(name);
    instance.sync();
  }

  catchUp(): void {
    if (this.instance.isFinished) this.place();
  }

  advance(dt: number): boolean {
    const { instance, state, clock, pieces, tracks } = this;
    const { timeScale, time: start, destination } = state;
    const { isWatched } = instance;
    clock.time = start;
    clock.excess = state.excess;
    clock.add(Math.min(dt * timeScale, LATEST - start));
    const end = clock.time;
    if (end - start > LONGEST_SEEK) {
      instance.effect.world.callbacks.failure ??= [tooFar('an update', end - start)];
      return false;
    }
    pieces.begin();
    // The functions win over the host's calls.
    if (tracks.position) pieces.keepOnPath(start);
    const isMoved = destination && !tracks.position && end > start;
    for (let axis = 0; isMoved && axis < 3; axis++) {
      this.from[axis] = state.uniforms[UNIFORMS.origin + axis];
      this.to[axis] = destination[axis];
    }
    if (end > start) this.teleports = NaN;
    if (end - start > LONG_UPDATE) state.horizon = end - new LookBack(instance, tracks, start).leadUpTo(end);
    state.updateEnd = end;
    let maySettle: boolean;
    do {
      if (end > start) pieces.prepare(end);
      else {
        pieces.show(start);
        seconds[0] = start;
      }
      const to = seconds[0];
      if (isMoved) {
        between(this.from, this.to, (to - start) / (end - start), this.way);
        state.aim(to === end ? this.to : this.way, 0);
      }
      instance.isWatched = isWatched;
      state.excess = 0;
      maySettle = instance.advance(end > start ? (to - state.time) / timeScale : 0, null);
      // A sleeper's queue would take the next piece whole, and run it late.
      instance.runQueued();
      pieces.end(to);
    } while (state.time < end);
    state.excess = clock.excess;
    state.horizon = state.updateEnd = undefined;
    pieces.show(end);
    instance.sync();
    return maySettle;
  }

  playTo(time: number): void {
    const { instance, state, checkpoints, pieces, tracks } = this;
    const { timeScale, uniforms } = state;
    const end = instance.prewarm + time;
    if (end > LONGEST_SEEK) throw tooFar('a seek', end);
    // Reviving it has asked for the time that it is leaving, which may lie past the end of the path.
    if (tracks.all.some(({ hasFailed }) => hasFailed)) instance.effect.world.callbacks.takeFailure();
    pieces.begin();
    if (tracks.position) state.destination = undefined;
    else if (state.destination) state.jump();
    const isAsBefore = this.givenWords.every((word, i) => uniforms[word] === this.given[i]);
    if (!isAsBefore) {
      this.given = this.givenWords.map((word) => uniforms[word]);
      checkpoints.clear();
      this.lookBack = new LookBack(instance, tracks, 0);
    }
    const horizon = end - this.lookBack.leadUpTo(end);
    const checkpoint = checkpoints.before(horizon - this.lookBack.longest);
    const goesOn =
      isAsBefore &&
      instance.afterSeek &&
      !instance.isAsleep &&
      !instance.effect.world.callbacks.isSolid &&
      this.teleports === uniforms[UNIFORMS.teleports] &&
      state.time > (checkpoint?.time ?? 0) &&
      state.time <= end &&
      !this.endsFarAway(end);
    if (!goesOn) {
      state.restartClock();
      instance.restart();
      // The living are near the end of the path.
      if (this.endsFarAway(end)) instance.moveAnchor([...this.way] as Vector3);
      pieces.show(checkpoint?.time ?? 0);
      pieces.jumpTo(checkpoint?.time ?? 0);
      state.advance(checkpoint?.time ?? 0);
      if (checkpoint) checkpoints.restore(checkpoint);
      // The params that move colliders have to have been somewhere.
      seconds[0] = 0;
      state.update();
      instance.extent.restart();
      instance.extent.advance();
    }
    instance.isStopped = false;
    state.isSeeking = true;
    state.horizon = horizon;
    // A paused instance would jump from piece to piece.
    state.timeScale = 1;
    while (state.time < end) {
      pieces.prepare(end);
      const to = seconds[0];
      seconds[0] = to - state.time;
      state.excess = 0;
      state.update();
      instance.extent.advance();
      instance.advanceEmitters();
      pieces.end(to);
      checkpoints.pass();
    }
    if (!end) instance.draft = -1;
    state.timeScale = timeScale;
    state.horizon = undefined;
    state.isSeeking = false;
    state.excess = 0;
    pieces.show(end);
    instance.sync();
    instance.settle();
    instance.afterSeek = { revision: state.revision, uniforms };
    this.teleports = uniforms[UNIFORMS.teleports];
    if (tracks.all.some(({ hasFailed }) => hasFailed)) this.given = [];
  }

  /** Whether the instance is far from its anchor at `time`. Leaves its place then in `way`. */
  private endsFarAway(time: number): boolean {
    const { position } = this.tracks;
    if (position) position.sample(time - this.instance.prewarm, this.way);
    else this.way.set(this.state.position);
    return this.state.isFarFromAnchor(this.way);
  }
}

const tooFar = (what: string, length: number): RangeError =>
  new RangeError(
    `with a choreography, ${what} may cover at most ${LONGEST_SEEK / HOUR} hours, but this one covers ${length} s`,
  );
