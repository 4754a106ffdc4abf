// Updates and seeks are both played in pieces that depend on the instance's clock alone: ticks, cut further where it turns
// fast and round each burst. So the frame rate has no bearing on the particles, and a seek gives what playing gives.
import type { Vector3 } from '../../math/basis.js';
import { HOUR, INSTANT, TICKS_PER_SECOND } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import { Clock, LATEST, seconds } from '../clock.js';
import type { Instance } from '../instance.js';
import type { Driver } from '../instance-controls.js';
import type { InstanceState } from '../instance-state.js';
import { RootEmitterInstance } from '../root-emitter-instance.js';
import { Checkpoints } from './checkpoints.js';
import { Reach } from './reach.js';
import type { Track, Tracks } from './tracks.js';

/** Seconds. A seek or an update calls the host's functions for every tick on its way. */
export const LONGEST_SEEK = 86_400;
/** A tick is cut into up to so many turns of at most this many radians, or births would come in spokes. */
const MOST_TURNS = 8;
const WIDEST_TURN = 0.0175;
/** Seconds. A burst has a piece this short to itself, which has the values of its very time. */
const SLIVER = 3e-6;
/** Seconds. In a shorter update, next to nothing is born and dead again. */
const LONG_UPDATE = 1;

function between(from: ArrayLike<number>, to: ArrayLike<number>, share: number, target: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] = from[i] + (to[i] - from[i]) * share;
}

/** Plays an instance along the host's functions. */
export class Choreographer implements Driver {
  private readonly state: InstanceState;
  private readonly clock = new Clock();
  private readonly checkpoints: Checkpoints;
  private reach: Reach;
  /** The tick that the tracks hold, and how many turns it is cut into. */
  private tick = NaN;
  private turns = 1;
  /** A `moveTo` of the host's, which the pieces of an update share. */
  private readonly from = new Float64Array(3);
  private readonly to = new Float64Array(3);
  private readonly way = new Float64Array(3);
  /** The words of the uniforms that the host sets and no track does, and their values at the last seek. */
  private readonly givenWords: readonly number[];
  private given: readonly number[] = [];
  /** The count of teleports after the last seek. NaN once an update has moved the clock. */
  private teleports = NaN;
  /** The rotation, where children count the distance that it carries their parents. */
  private readonly carrying: Track | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly tracks: Tracks,
  ) {
    const { state, effect } = instance;
    this.state = state;
    this.carrying = effect.plan.emitters.some(({ travel }) => travel) ? tracks.rotation : undefined;
    this.checkpoints = new Checkpoints(instance);
    this.reach = new Reach(instance, tracks, 0);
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
    const { instance, state } = this;
    const time = instance.time + instance.prewarm;
    this.begin();
    this.show(time);
    this.jumpTo(time);
    for (const { name } of this.tracks.params) state.skipPathOf?.(name);
    instance.sync();
  }

  catchUp(): void {
    if (this.instance.isFinished) this.place();
  }

  advance(dt: number): boolean {
    const { instance, state, clock, tracks } = this;
    const { timeScale, time: start, destination } = state;
    const { isWatched } = instance;
    clock.time = start;
    clock.excess = state.excess;
    clock.add(Math.min(dt * timeScale, LATEST - start));
    const end = clock.time;
    if (end - start > LONGEST_SEEK) {
      instance.effect.world.walls.failure ??= [tooFar('an update', end - start)];
      return false;
    }
    this.begin();
    // The functions win over the host's calls.
    if (tracks.position) this.keepOnPath(start);
    const isMoved = destination && !tracks.position && end > start;
    for (let axis = 0; isMoved && axis < 3; axis++) {
      this.from[axis] = state.uniforms[UNIFORMS.origin + axis];
      this.to[axis] = destination[axis];
    }
    if (end > start) this.teleports = NaN;
    if (end - start > LONG_UPDATE) state.horizon = end - new Reach(instance, tracks, start).leadUpTo(end);
    state.updateEnd = end;
    let maySettle: boolean;
    do {
      if (end > start) this.preparePiece(end);
      else {
        this.show(start);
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
      this.endPiece(to);
    } while (state.time < end);
    state.excess = clock.excess;
    state.horizon = state.updateEnd = undefined;
    this.show(end);
    instance.sync();
    return maySettle;
  }

  playTo(time: number): void {
    const { instance, state, checkpoints, tracks } = this;
    const { timeScale, uniforms } = state;
    const end = instance.prewarm + time;
    if (end > LONGEST_SEEK) throw tooFar('a seek', end);
    // Reviving it has asked for the time that it is leaving, which may lie past the end of the path.
    if (tracks.all.some(({ hasFailed }) => hasFailed)) instance.effect.world.walls.takeFailure();
    this.begin();
    if (tracks.position) state.destination = undefined;
    else if (state.destination) state.jump();
    const isAsBefore = this.givenWords.every((word, i) => uniforms[word] === this.given[i]);
    if (!isAsBefore) {
      this.given = this.givenWords.map((word) => uniforms[word]);
      checkpoints.clear();
      this.reach = new Reach(instance, tracks, 0);
    }
    const horizon = end - this.reach.leadUpTo(end);
    const checkpoint = checkpoints.before(horizon - this.reach.longest);
    const goesOn =
      isAsBefore &&
      instance.sought &&
      !instance.isAsleep &&
      !instance.effect.world.walls.isSolid &&
      this.teleports === uniforms[UNIFORMS.teleports] &&
      state.time > (checkpoint?.time ?? 0) &&
      state.time <= end &&
      !this.endsFarAway(end);
    if (!goesOn) {
      state.restartClock();
      instance.restart();
      // The living are near the end of the path.
      if (this.endsFarAway(end)) instance.moveAnchor([...this.way] as Vector3);
      this.show(checkpoint?.time ?? 0);
      this.jumpTo(checkpoint?.time ?? 0);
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
      this.preparePiece(end);
      const to = seconds[0];
      seconds[0] = to - state.time;
      state.excess = 0;
      state.update();
      instance.extent.advance();
      instance.advanceTracks();
      this.endPiece(to);
      checkpoints.pass();
    }
    if (!end) instance.draft = -1;
    state.timeScale = timeScale;
    state.horizon = undefined;
    state.isSeeking = false;
    state.excess = 0;
    this.show(end);
    instance.sync();
    instance.settle();
    instance.sought = { revision: state.revision, uniforms };
    this.teleports = uniforms[UNIFORMS.teleports];
    if (tracks.all.some(({ hasFailed }) => hasFailed)) this.given = [];
  }

  private begin(): void {
    const { all } = this.tracks;
    for (let i = 0; i < all.length; i++) {
      if (all[i].hasFailed) this.tick = NaN;
      all[i].hasFailed = false;
    }
    // The births of an `emit` may be waiting, and must see the params as they were.
    this.instance.effect.simulation.flush();
  }

  /** Has the tracks hold the tick that goes on from `time`. */
  private takeTick(time: number): void {
    const tick = Math.floor((time + INSTANT) * TICKS_PER_SECOND);
    if (tick === this.tick) return;
    const { all, rotation } = this.tracks;
    const { prewarm } = this.instance;
    for (let i = 0; i < all.length; i++) {
      const track = all[i];
      if (track.isSwept || track === rotation) {
        if (tick === this.tick + 1) track.first.set(track.last);
        else track.sample(tick / TICKS_PER_SECOND - prewarm, track.first);
        track.sample((tick + 1) / TICKS_PER_SECOND - prewarm, track.last);
      } else track.sample((tick + 0.5) / TICKS_PER_SECOND - prewarm, track.middle);
    }
    this.tick = tick;
    if (!rotation) return;
    let trace = 0;
    for (let i = 0; i < 9; i++) trace += rotation.first[i] * rotation.last[i];
    const angle = Math.acos(Math.max(-1, Math.min((trace - 1) / 2, 1)));
    this.turns = Math.max(1, Math.min(Math.ceil(angle / WIDEST_TURN), MOST_TURNS));
  }

  /** Gives the state what holds in the next piece, and leaves the time at which that ends in `seconds`. */
  private preparePiece(end: number): void {
    const { state, instance } = this;
    const { all, position, rotation } = this.tracks;
    const now = state.time;
    this.takeTick(now);
    const { tick, turns } = this;
    const turn = Math.min(Math.floor(((now + INSTANT) * TICKS_PER_SECOND - tick) * turns), turns - 1);
    let to = (tick + (turn + 1) / turns) / TICKS_PER_SECOND;
    const burst = all.length > (position ? 1 : 0) ? this.nextBurst() : Infinity;
    const isSliver = burst < now + 2 * SLIVER;
    // Those at time 0 need some time to pass, or they would inherit no velocity.
    if (isSliver) to = Math.max(burst, now + INSTANT / 2);
    else if (burst < to + SLIVER) to = burst - SLIVER;
    // Very late on the clock, a piece may round to nothing.
    if (to > end - INSTANT / 4 || to <= now) to = end;

    for (let i = 0; i < all.length; i++) {
      const track = all[i];
      if (track.isSwept) this.sweep(track, to);
      else if (isSliver) track.sample(burst - instance.prewarm, track.present);
      else if (track === rotation)
        track.sample((tick + (turn + 0.5) / turns) / TICKS_PER_SECOND - instance.prewarm, track.present);
      else track.present.set(track.middle);
      if (track === position) state.aim(track.present, 0);
      else state.write(track.word, track.present);
    }
    // The shortcut for steady births does not look at the horizon.
    state.revision++;
    seconds[0] = to;
  }

  private endPiece(time: number): void {
    const { emitterInstances, effect } = this.instance;
    // The sum may have rounded.
    this.state.time = time;
    const { carrying } = this;
    // Their way is the sum of a piece's move and its turn, so the turn has to be in proportion to the piece.
    if (carrying) {
      carrying.sample(time - this.instance.prewarm, carrying.present);
      this.state.write(carrying.word, carrying.present);
      this.instance.sync();
    }
    effect.simulation.flush();
    for (let i = 0; i < emitterInstances.length; i++) emitterInstances[i].settle?.();
  }

  private nextBurst(): number {
    const { emitterInstances, isStopped, draft } = this.instance;
    // A look may have made the first bursts, but they are made anew.
    if (draft !== undefined && !this.state.time) return 0;
    let next = Infinity;
    for (let i = 0; !isStopped && i < emitterInstances.length; i++) {
      const emitterInstance = emitterInstances[i];
      if (!(emitterInstance instanceof RootEmitterInstance)) continue;
      const time = emitterInstance.scheduler.bursts?.nextTime ?? Infinity;
      if (time < next && time >= this.state.time) next = time;
    }
    return next;
  }

  private sweep(track: Track, time: number): void {
    between(track.first, track.last, time * TICKS_PER_SECOND - this.tick, track.present);
  }

  /** Gives the rotation and the params their exact values, for drawing and for the host's calls between updates. */
  private show(time: number): void {
    const { all, position } = this.tracks;
    for (let i = 0; i < all.length; i++) {
      const track = all[i];
      if (track === position) continue;
      if (track.isSwept) this.locate(track, time);
      else track.sample(time - this.instance.prewarm, track.present);
      this.state.write(track.word, track.present);
    }
  }

  private locate(track: Track, time: number): void {
    this.takeTick(time);
    this.sweep(track, time);
  }

  private jumpTo(time: number): void {
    const { position } = this.tracks;
    if (position) {
      this.locate(position, time);
      this.state.aim(position.present, 0);
    }
    this.state.jump();
  }

  private keepOnPath(time: number): void {
    const { state } = this;
    const position = this.tracks.position as Track;
    state.destination = undefined;
    this.locate(position, time);
    state.write(UNIFORMS.origin, position.present);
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
