// Updates and seeks are both played in pieces that depend on the instance's clock alone: ticks, cut further where it turns
// fast and round each burst. So the frame rate has no bearing on the particles, and a seek gives what playing gives.
import { INSTANT, TICKS_PER_SECOND } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import { seconds } from '../clock.js';
import type { Instance } from '../instance.js';
import type { InstanceState } from '../instance-state.js';
import { RootEmitterInstance } from '../root-emitter-instance.js';
import type { Track, Tracks } from './tracks.js';

/** A tick is cut into up to so many turns of at most this many radians, or births would come in spokes. */
const MOST_TURNS = 8;
const WIDEST_TURN = 0.0175;
/** Seconds. A burst has a piece this short to itself, which has the values of its very time. */
const SLIVER = 3e-6;

export function between(
  from: ArrayLike<number>,
  to: ArrayLike<number>,
  share: number,
  target: Float64Array,
): void {
  for (let i = 0; i < target.length; i++) target[i] = from[i] + (to[i] - from[i]) * share;
}

/** Cuts an instance's time into pieces, and gives its state the values of the tracks for each. */
export class Pieces {
  private readonly state: InstanceState;
  /** The tick that the tracks hold, and how many turns it is cut into. */
  private tick = NaN;
  private turns = 1;
  /** The rotation, where children count the distance that it carries their parents. */
  private readonly carrying: Track | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly tracks: Tracks,
  ) {
    const { state, effect } = instance;
    this.state = state;
    this.carrying = effect.plan.emitters.some(({ travel }) => travel) ? tracks.rotation : undefined;
  }

  /** Comes before the first piece of an update or a seek. */
  begin(): void {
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
  prepare(end: number): void {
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

  end(time: number): void {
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
  show(time: number): void {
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

  jumpTo(time: number): void {
    const { position } = this.tracks;
    if (position) {
      this.locate(position, time);
      this.state.aim(position.present, 0);
    }
    this.state.jump();
  }

  keepOnPath(time: number): void {
    const { state } = this;
    const position = this.tracks.position as Track;
    state.destination = undefined;
    this.locate(position, time);
    state.write(UNIFORMS.origin, position.present);
  }
}
