import { UNIFORMS, TRAVEL } from '../../../plan/layout.js';
import { TICK } from '../../../math/time.js';
import type { EventSink, InstanceUniforms } from '../../../runtime/backend.js';
import type { PathSegment } from '../../../runtime/cells.js';
import { Abridgement } from './abridgement.js';
import type { EventReader } from './event-reader.js';
import type { Heap } from '../memory/heap.js';
import { JOB_CAPACITY, runOnce } from '../kernels/jobs.js';
import type { PathReader } from './path-reader.js';
import type { ChildSpawner } from './child-spawner.js';
import type { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';
import { TravelWords } from './travel-words.js';

export interface FamilyMember {
  readonly emitter: number;
  readonly pool: Pool;
  /** Absent for the root. */
  readonly spawner: ChildSpawner | undefined;
  readonly paths: PathReader | undefined;
  readonly events: EventReader | undefined;
}

/** An instance, with its particles and who is told of them, for each emitter. */
export interface FamilyOwner {
  readonly instance: InstanceUniforms;
  readonly chains: readonly Chain[];
  readonly pathListeners: readonly (((segment: PathSegment) => void) | undefined)[];
  readonly eventSinks: readonly (EventSink | undefined)[];
}

/** The words that instances may have between them and still be in the cache from one pass to the next. */
const MOST_WORDS = 1 << 16;
/** About how many words of a record a scan reads. */
const SCANNED_WORDS = 4;
/** In a long update the root has all its births at the start, so it never grows into a sweep. */
const ROUNDS_TO_A_SWEEP = 16;

/** An instance's way through the rounds of one update. */
class Progress {
  owner: FamilyOwner | undefined = undefined;
  /** That of the present round. */
  tick = 0.5;
  lastTick = 0.5;
  /** The present round has the very clock of the one before, as the first of a frame has at 60 Hz. */
  isRepeat = false;
}

/** Plays one family a tick at a time, as `SubEmitterPlan` describes. Instances share the calls of each round. */
export class FamilyRunner {
  readonly abridgement: Abridgement;
  /** An instance's uniforms with the clock of the round, for what the host works out itself. */
  private readonly uniforms: Float64Array;
  private readonly travel: TravelWords | undefined;
  /** The host has work of its own in a round, and does it for one instance after another. */
  private readonly playsAlone: boolean;
  /** The first `playing` are in use. */
  private readonly queued: Progress[] = [];
  private playing = 0;
  private words = 0;

  /** `members` are each after its parent. */
  constructor(
    private readonly members: readonly FamilyMember[],
    private readonly heap: Heap,
    uniformWords: number,
  ) {
    this.abridgement = new Abridgement(members);
    this.uniforms = new Float64Array(uniformWords + TRAVEL.words);
    if (members.some(({ pool }) => pool.kernels.travel))
      this.travel = new TravelWords(this.uniforms, this.uniforms.subarray(uniformWords));
    this.playsAlone = members.some(
      ({ pool, paths, events }) =>
        paths || events || pool.kernels.travel || pool.layout.plan.subEmitter?.admission,
    );
  }

  /** Has an instance played up to `lastTick`, now or by the next `flush`. */
  queue(owner: FamilyOwner, firstTick: number, lastTick: number): void {
    // The tick before the first has been begun already, but may have births left in it.
    if (firstTick - 1 > lastTick) return;
    const progress = (this.queued[this.playing++] ??= new Progress());
    progress.owner = owner;
    progress.tick = firstTick - 1;
    progress.lastTick = lastTick;
    for (let i = 0; i < this.members.length; i++) {
      const { emitter, pool } = this.members[i];
      this.words += owner.chains[emitter].count * (pool.kernels.step ? pool.layout.words : SCANNED_WORDS);
    }
    if (this.playsAlone) this.uniforms.set(owner.instance.uniforms);
    if (this.playsAlone || this.playing === JOB_CAPACITY || this.words > MOST_WORDS) this.flush();
  }

  flush(): void {
    const { members, queued } = this;
    this.words = 0;
    for (let round = 0; this.playing > 0; round++) {
      for (let i = 0; i < this.playing; i++) this.beginRound(queued[i]);
      for (let i = 0; i < members.length; i++) this.play(i, round > 0);
      const needsSweep = round % ROUNDS_TO_A_SWEEP === ROUNDS_TO_A_SWEEP - 1;
      let left = 0;
      for (let i = 0; i < this.playing; i++) {
        const progress = queued[i];
        if (!this.endRound(progress, needsSweep)) continue;
        queued[i] = queued[left];
        queued[left++] = progress;
      }
      this.playing = left;
    }
  }

  private beginRound(progress: Progress): void {
    const { uniforms, travel } = this;
    const { tick } = progress;
    const { instance, chains } = progress.owner as FamilyOwner;
    const present = instance.uniforms;
    const root = chains[this.members[0].emitter];
    const offset = tick === present[UNIFORMS.tick] ? present[UNIFORMS.offset] : TICK;
    uniforms[UNIFORMS.seed] = present[UNIFORMS.seed];
    uniforms[UNIFORMS.hour] = present[UNIFORMS.hour];
    uniforms[UNIFORMS.tick] = tick;
    uniforms[UNIFORMS.offset] = offset;
    uniforms[UNIFORMS.lag] = (present[UNIFORMS.tick] - tick) * TICK + present[UNIFORMS.offset] - offset;
    this.heap.write(root.uniforms, uniforms, UNIFORMS.firstFloat, UNIFORMS.lag + 1);
    progress.isRepeat = !travel && root.roundTick === tick && root.roundOffset === Math.fround(offset);
    root.roundTick = tick;
    root.roundOffset = Math.fround(offset);
    if (travel) {
      travel.fill(instance);
      this.heap.write(root.uniforms + present.length * 4, travel.words, 0);
    }
  }

  private play(member: number, beginsTick: boolean): void {
    const { emitter, pool, spawner, paths, events } = this.members[member];
    const { queued, playing } = this;
    const { step, subEmitter } = pool.layout.plan;
    if (step && beginsTick) {
      for (let i = 0; i < playing; i++)
        pool.queueSteps((queued[i].owner as FamilyOwner).chains[emitter], queued[i].tick | 0, 1);
      pool.runSteps();
    }
    // An abridged replay has one instance.
    const lastUseless = this.abridgement.lastUseless[member];
    if (spawner && subEmitter && queued[0].tick >= lastUseless) {
      spawner.isPassingOver = queued[0].tick === lastUseless;
      if (subEmitter.admission) spawner.setClock(this.uniforms, queued[0].tick);
      for (let i = 0; i < playing; i++) {
        const { chains } = queued[i].owner as FamilyOwner;
        spawner.queue(chains[subEmitter.parent], chains[emitter], queued[i].isRepeat);
      }
      spawner.deliver();
    }
    if (!this.playsAlone) return;
    const { chains, pathListeners, eventSinks } = queued[0].owner as FamilyOwner;
    const listener = pathListeners[emitter];
    const sink = eventSinks[emitter];
    if (listener) paths?.report(chains[emitter], queued[0].tick, listener);
    if (sink) events?.report(chains[emitter], queued[0].tick, sink);
  }

  /** Only now has every dead parent had its children. Says whether the instance has rounds left. */
  private endRound(progress: Progress, needsSweep: boolean): boolean {
    const { members, heap } = this;
    const { instance, chains } = progress.owner as FamilyOwner;
    const root = chains[members[0].emitter];
    for (let i = 0; i < members.length; i++) {
      const { emitter, pool } = members[i];
      const chain = chains[emitter];
      chain.unscanned = 0;
      if (pool.kernels.travel && chain.count)
        runOnce(pool.kernels.travel, heap, root.uniforms, chain.first, chain.count);
      if (needsSweep && chain === root) pool.sweep(chain);
      else pool.sweepIfDue(chain);
    }
    if (++progress.tick <= progress.lastTick) return true;
    heap.write(root.uniforms, instance.uniforms, UNIFORMS.firstFloat, UNIFORMS.lag + 1);
    progress.owner = undefined;
    return false;
  }
}
