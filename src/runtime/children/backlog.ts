import { UNIFORMS, SPAN } from '../../plan/layout.js';
import { INSTANT, TICK } from '../../math/time.js';
import { timeInSpan } from '../spawning/span.js';
import { InstanceState } from '../instance-state.js';
import { Family } from './family.js';

/** At most this much of a skipped stretch is kept to be played. Counts for the rest are in proportion. */
export const BACKLOG_SECONDS = 120;
const BACKLOG_SPANS = 4096;
const BACKLOG_BIRTHS = 1 << 20;

export interface Tally {
  born: number;
  dropped: number;
  nonFinite: number;
  /** For a cell emitter: the births that `quality` left out. */
  thinned: number;
}

/** The instance at the end of an update. The host may have changed it by the time of a reading. */
interface Snapshot {
  readonly uniforms: Float64Array;
  readonly time: number;
}

interface Unplayed {
  /** Of the update in which they lived and died. */
  readonly snapshot: Snapshot;
  readonly span: Float64Array;
  readonly first: number;
  readonly count: number;
  /** By when these and all their descendants are dead. */
  readonly lastDeath: number;
}

/** Gives a scratch instance the params of a snapshot, and the place that its move had reached at its time. */
function takeUp(state: InstanceState, { uniforms, time }: Snapshot): void {
  state.write(UNIFORMS.origin, uniforms.subarray(UNIFORMS.origin, UNIFORMS.params));
  state.write(UNIFORMS.params, uniforms.subarray(UNIFORMS.params));
  for (let axis = 0; axis < 3; axis++)
    state.uniforms[UNIFORMS.origin + axis] += uniforms[UNIFORMS.motion + axis] * (state.time - time);
}

/**
 * The parents that a seek or a long update has passed over. How many children they had can only be found
 * by playing them, and only a reading asks, so that is left until one does.
 */
export class Backlog {
  /** For each emitter of the file, what the settled parents add to its counts. */
  private readonly tallies = new Map<number, Tally>();
  private kept: Unplayed[] = [];
  private keptBirths = 0;
  private births = 0;
  private settling = Promise.resolve();

  constructor(private readonly family: Family) {}

  /** Notes births whose spans are not known. */
  count(births: number): void {
    this.births += births;
  }

  keep(span: Float64Array, first: number, count: number, lastDeath: number): void {
    this.births += count;
    if (this.kept.length >= BACKLOG_SPANS || this.keptBirths >= BACKLOG_BIRTHS) return;
    const { uniforms, time } = this.family.state;
    const last = this.kept.at(-1)?.snapshot;
    const snapshot = last?.time === time ? last : { uniforms: uniforms.slice(), time };
    this.kept.push({ snapshot, span: span.slice(), first, count, lastDeath });
    this.keptBirths += count;
  }

  async tallyOf(member: number): Promise<Tally> {
    if (this.kept.length) {
      const play = this.play(this.kept, this.births / this.keptBirths);
      this.settling = Promise.all([this.settling, play]).then(() => {});
      this.kept = [];
      this.births = this.keptBirths = 0;
    }
    await this.settling;
    return this.tallies.get(member) ?? { born: 0, dropped: 0, nonFinite: 0, thinned: 0 };
  }

  /** Plays the parents in a scratch copy of the instance. */
  private async play(unplayed: readonly Unplayed[], weight: number): Promise<void> {
    const { plan, root, simulation } = this.family;
    const state = new InstanceState(0, plan.paramWords);
    let { snapshot } = unplayed[0];
    state.write(0, snapshot.uniforms);
    state.restartClock();
    state.usesSharedParams = false;
    const storage = simulation.createStorage(state);
    const family = new Family(this.family.effect, root, state, storage);
    const playTo = (time: number, births?: Unplayed, firstTick = state.tick + 1): void => {
      state.advance(Math.max(0, time - state.time));
      takeUp(state, snapshot);
      storage.sync();
      if (births) storage.addBirths(root, births.span, births.first, births.count, births.lastDeath);
      for (const emitterInstance of family.followers.values()) emitterInstance.advance(true);
      storage.step(root, firstTick, state.tick);
      simulation.flush();
      for (const emitterInstance of family.followers.values()) emitterInstance.settle?.();
    };

    let lastDeath = -Infinity;
    for (const births of unplayed) {
      const start = timeInSpan(births.span, births.first);
      const isAfterLull = lastDeath < start;
      if (isAfterLull && lastDeath > state.time) playTo(lastDeath + TICK);
      ({ snapshot } = births);
      const end = timeInSpan(births.span, births.first + births.count - 1) + 2 * INSTANT;
      playTo(end, births, (isAfterLull ? births.span[SPAN.tick] : state.tick) + 1);
      lastDeath = Math.max(lastDeath, births.lastDeath);
    }
    playTo(lastDeath + TICK);

    const readings = plan.members.map((member, place) => {
      if (member.cells) return family.followers.get(place)?.read();
      return family.emitters.includes(member.emitter) ? storage.read(member.emitter) : undefined;
    });
    storage.release();
    storage.discard?.();
    for (const [place, reading] of (await Promise.all(readings)).entries()) {
      const tally = this.tallies.get(place) ?? { born: 0, dropped: 0, nonFinite: 0, thinned: 0 };
      for (const key of ['born', 'dropped', 'nonFinite'] as const)
        tally[key] += Math.round((reading?.[key] ?? 0) * weight);
      tally.thinned += Math.round((family.followers.get(place)?.thinned ?? 0) * weight);
      this.tallies.set(place, tally);
    }
  }
}
