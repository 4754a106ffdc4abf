import { CHILD_BLOCK, type SpawnSourcePlan, type SubEmitterPlan } from '../../../plan/plan.js';
import { MAX_PARTICLES } from '../../../plan/limits.js';
import { keepsChild } from '../../../plan/child-thinning.js';
import { INSTANT, TICK } from '../../../math/time.js';
import { heldFor } from '../../../runtime/spawning/particle-cap.js';
import { MinHeap } from '../../../runtime/min-heap.js';
import type { Heap } from '../memory/heap.js';
import { columnOffset } from '../../../codegen/memory-layout.js';
import { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';
import { admitPose } from '../poses.js';
import { withinTick, type EventScanner, type ScanOutput, type ScanVisitor } from './event-scanner.js';

type Admission = NonNullable<SubEmitterPlan['admission']>;

/** The rounds of one parent's spawn source in this tick, from `round` up to `last`, with `count` births each. */
interface Candidate {
  readonly parent: number;
  readonly record: number[];
  readonly spawnSource: SpawnSourcePlan;
  round: number;
  readonly last: number;
  readonly count: number;
  readonly share: number;
}

/** Makes the births of one child emitter. */
export class ChildSpawner implements ScanVisitor {
  /** What has come up so far is noted as dealt with, and makes no births. */
  isPassingOver = false;
  private chain = new Chain();
  private readonly outputs: readonly { passed: ScanOutput; size: ScanOutput }[];
  private readonly shareOutput: ScanOutput;
  /** With `maxParticles`, a tick's births wait here to be put in time order. */
  private readonly candidates: Candidate[] = [];
  private readonly byTime = new MinHeap();
  /** What each block adds to an argument, and the most births of a spawn source with no bound. */
  private readonly blockStep: number;
  private readonly limit: number;
  private uniforms: Float64Array = new Float64Array();
  private tickStart = 0;
  /** Of the births in hand, the share that `quality` leaves. */
  private share = 0.5;

  constructor(
    private readonly subEmitter: SubEmitterPlan,
    private readonly scanner: EventScanner,
    private readonly parents: Pool,
    private readonly children: Pool,
    private readonly heap: Heap,
  ) {
    this.outputs = subEmitter.spawnSources.map((_, i) => ({
      passed: scanner.outputOf(`passed${i}`),
      size: scanner.outputOf(`count${i}`),
    }));
    this.shareOutput = scanner.outputOf('share');
    this.blockStep = 2 ** subEmitter.blockShift;
    this.limit = Math.min(MAX_PARTICLES, (2 ** 32 / this.blockStep) * CHILD_BLOCK);
  }

  /** Queues one instance's part of a round. `isRepeat`: the round has the very clock of its last one. */
  queue(parents: Chain, children: Chain, isRepeat: boolean): void {
    const lanes = isRepeat && this.scanner.readsOnlyClock ? parents.unscanned : parents.count;
    if (lanes > 0) admitPose(children, parents.pose);
    this.scanner.queue(parents, lanes, children, this);
  }

  /** For `maxParticles`, with which a round has one instance: its uniforms at that time, and the tick, not wrapped. */
  setClock(uniforms: Float64Array, tick: number): void {
    this.uniforms = uniforms;
    this.tickStart = tick * TICK;
  }

  /** Makes the births of all that are queued. */
  deliver(): void {
    this.scanner.flush(this);
    if (this.candidates.length) this.admitCandidates();
    this.children.flush();
  }

  notice(scanner: EventScanner): void {
    const { spawnSources, admission } = this.subEmitter;
    const parent = scanner.address;
    this.chain = scanner.target;
    this.share = scanner.read(this.shareOutput);
    for (let i = 0; i < spawnSources.length; i++) {
      const spawnSource = spawnSources[i];
      const width = spawnSource.unbounded === 'width' ? this.limit : spawnSource.width;
      const rounds = spawnSource.unbounded === 'rounds' ? this.limit : spawnSource.rounds;
      // A plan is untrusted, and a fraction of a birth would end up in an address.
      const passed = Math.floor(scanner.read(this.outputs[i].passed));
      const seen = scanner.advance(i, passed);
      if (this.isPassingOver) continue;
      const size = Math.max(0, Math.floor(scanner.read(this.outputs[i].size)) || 0);
      const last = Math.min(passed, rounds);
      if (spawnSource.countsExcess && passed > rounds && passed < Infinity)
        this.chain.dropped += Math.max(0, passed - Math.max(seen, rounds));
      if (!(last > seen)) continue;
      if (size > width) this.chain.dropped += (size - width) * (last - seen);
      const count = Math.min(size, width);
      if (admission) this.propose(parent, spawnSource, seen, last, count);
      // Full rounds have consecutive ordinals, and so go as one.
      else if (count === spawnSource.width && spawnSource.unbounded !== 'width')
        this.add(parent, spawnSource, seen, count * (last - seen));
      else for (let round = seen; round < last; round++) this.add(parent, spawnSource, round, count);
    }
  }

  /** The birth program's argument for the birth that comes `place` after the first of a round. */
  private argumentOf({ base, width, unbounded }: SpawnSourcePlan, round: number, place: number): number {
    if (!unbounded) return base + round * width + place;
    const first = unbounded === 'width' ? base + round * width : base;
    const number = unbounded === 'width' ? place : round + place;
    return first + (number % CHILD_BLOCK) + Math.floor(number / CHILD_BLOCK) * this.blockStep;
  }

  /** Makes `count` births, from the first of a round on. */
  private add(parent: number, spawnSource: SpawnSourcePlan, round: number, count: number): void {
    if (this.share < 1) return this.addShare(parent, spawnSource, round, count);
    const before = spawnSource.unbounded === 'rounds' ? round : 0;
    for (let place = 0; place < count;) {
      const leftInBlock = spawnSource.unbounded ? CHILD_BLOCK - ((before + place) % CHILD_BLOCK) : count;
      const births = Math.min(count - place, leftInBlock);
      this.children.addChildren(this.chain, parent, this.argumentOf(spawnSource, round, place), births);
      place += births;
    }
  }

  private addShare(parent: number, spawnSource: SpawnSourcePlan, round: number, count: number): void {
    const { countsExcess: isRate, unbounded, width } = spawnSource;
    for (let place = 0; place < count; place++) {
      if (keepsChild(isRate ? round + place + 1 : unbounded ? place : place % width, this.share))
        this.children.addChildren(this.chain, parent, this.argumentOf(spawnSource, round, place), 1);
    }
  }

  private propose(
    parent: number,
    spawnSource: SpawnSourcePlan,
    round: number,
    last: number,
    count: number,
  ): void {
    const record = this.parents.layout.plan.words.map((type, offset) => {
      const word = (parent + columnOffset(offset)) >> 2;
      return type === 'f32' ? this.heap.floats[word] : this.heap.integers[word] >>> 0;
    });
    const candidate = { parent, record, spawnSource, round, last, count, share: this.share };
    this.byTime.push(this.timeOf(candidate, round), this.candidates.push(candidate) - 1);
  }

  private evaluate(
    key: keyof Admission,
    { record, spawnSource }: Candidate,
    round: number,
    place: number,
  ): number {
    const argument = [this.argumentOf(spawnSource, round, place)];
    return (this.subEmitter.admission as Admission)[key].run({
      parent: record,
      uniforms: this.uniforms,
      argument,
    });
  }

  private timeOf(candidate: Candidate, round: number): number {
    return this.tickStart + withinTick(this.evaluate('offset', candidate, round, 0));
  }

  /** The first of a candidate's later rounds that does not come before `time`, by bisection. */
  private roundAt(candidate: Candidate, time: number): number {
    let low = candidate.round + 1;
    for (let high = candidate.last; low < high;) {
      const middle = Math.floor((low + high) / 2);
      if (this.timeOf(candidate, middle) < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private admitCandidates(): void {
    const { chain, byTime } = this;
    const cap = this.children.layout.plan.maxParticles as number;
    const held = (chain.deathTimes ??= new MinHeap());
    while (byTime.size) {
      const { leastKey: time, leastValue: number } = byTime;
      byTime.pop();
      const candidate = this.candidates[number];
      const { parent, spawnSource, round, last, count } = candidate;
      let admitted = 0;
      for (; admitted < count; admitted++) {
        while (held.leastKey <= time) held.pop();
        if (held.size >= cap) break;
        held.push(time + heldFor(this.evaluate('lifetime', candidate, round, admitted)) - INSTANT);
      }
      this.share = candidate.share;
      this.add(parent, spawnSource, round, admitted);
      // Until the cap has room, births are skipped at no cost.
      candidate.round = admitted < count ? this.roundAt(candidate, held.leastKey) : round + 1;
      chain.dropped += count * (candidate.round - round) - admitted;
      if (candidate.round < last) byTime.push(this.timeOf(candidate, candidate.round), number);
    }
    this.candidates.length = 0;
  }
}
