import { CHILD_BLOCK, type BroodPlan, type LineagePlan } from '../../../plan/plan.js';
import { MAX_PARTICLES } from '../../../plan/limits.js';
import { INSTANT, TICK } from '../../../math/time.js';
import { heldFor } from '../../../runtime/spawning/particle-cap.js';
import { MinHeap } from '../../../runtime/min-heap.js';
import type { Heap } from '../memory/heap.js';
import { columnOffset } from '../../../codegen/memory-layout.js';
import { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';
import type { Watch, Watcher } from './event-scanner.js';

type Admission = NonNullable<LineagePlan['admission']>;

/** The rounds of one parent's brood in this tick, from `round` up to `last`, with `count` births each. */
interface Candidate {
  readonly parent: number;
  readonly record: number[];
  readonly brood: BroodPlan;
  round: number;
  readonly last: number;
  readonly count: number;
}

/** Makes the births of one child emitter. */
export class Nursery implements Watcher {
  private chain = new Chain();
  private readonly outputs: readonly { passed: string; size: string }[];
  /** With `maxParticles`, a tick's births wait here to be put in time order. */
  private readonly candidates: Candidate[] = [];
  private readonly byTime = new MinHeap();
  /** What each block adds to an argument, and the most births of a brood with no bound. */
  private readonly blockStep: number;
  private readonly limit: number;
  private row: Float64Array = new Float64Array();
  private tickStart = 0;

  constructor(
    private readonly lineage: LineagePlan,
    private readonly watch: Watch,
    private readonly parents: Pool,
    private readonly children: Pool,
    private readonly heap: Heap,
  ) {
    this.outputs = lineage.broods.map((_, i) => ({ passed: `passed${i}`, size: `size${i}` }));
    this.blockStep = 2 ** lineage.blockShift;
    this.limit = Math.min(MAX_PARTICLES, (2 ** 32 / this.blockStep) * CHILD_BLOCK);
  }

  /** `row` has the clock of this round, and `tick` is its tick, not wrapped. */
  deliver(parents: Chain, children: Chain, row: Float64Array, tick: number): void {
    this.chain = children;
    this.row = row;
    this.tickStart = tick * TICK;
    this.watch.scan(parents, this);
    if (this.candidates.length) this.admitCandidates();
    this.children.flush();
  }

  notice(watch: Watch): void {
    const { broods, admission } = this.lineage;
    const parent = watch.get('address');
    for (let i = 0; i < broods.length; i++) {
      const brood = broods[i];
      const width = brood.unbounded === 'width' ? this.limit : brood.width;
      const rounds = brood.unbounded === 'rounds' ? this.limit : brood.rounds;
      const passed = watch.get(this.outputs[i].passed);
      const seen = watch.advance(i, passed);
      const size = Math.max(0, watch.get(this.outputs[i].size) || 0);
      const last = Math.min(passed, rounds);
      if (brood.countsExcess && passed > rounds && passed < Infinity)
        this.chain.dropped += Math.max(0, passed - Math.max(seen, rounds));
      if (!(last > seen)) continue;
      if (size > width) this.chain.dropped += (size - width) * (last - seen);
      const count = Math.min(size, width);
      if (admission) this.propose(parent, brood, seen, last, count);
      // Full rounds have consecutive ordinals, and so go as one.
      else if (count === brood.width && brood.unbounded !== 'width')
        this.add(parent, brood, seen, count * (last - seen));
      else for (let round = seen; round < last; round++) this.add(parent, brood, round, count);
    }
  }

  /** The birth program's argument for the birth that comes `place` after the first of a round. */
  private argumentOf({ base, width, unbounded }: BroodPlan, round: number, place: number): number {
    if (!unbounded) return base + round * width + place;
    const first = unbounded === 'width' ? base + round * width : base;
    const number = unbounded === 'width' ? place : round + place;
    return first + (number % CHILD_BLOCK) + Math.floor(number / CHILD_BLOCK) * this.blockStep;
  }

  /** Makes `count` births, from the first of a round on. */
  private add(parent: number, brood: BroodPlan, round: number, count: number): void {
    const before = brood.unbounded === 'rounds' ? round : 0;
    for (let place = 0; place < count;) {
      const leftInBlock = brood.unbounded ? CHILD_BLOCK - ((before + place) % CHILD_BLOCK) : count;
      const births = Math.min(count - place, leftInBlock);
      this.children.addChildren(this.chain, parent, this.argumentOf(brood, round, place), births);
      place += births;
    }
  }

  private propose(parent: number, brood: BroodPlan, round: number, last: number, count: number): void {
    const record = this.parents.layout.plan.words.map((type, slot) => {
      const word = (parent + columnOffset(slot)) >> 2;
      return type === 'f32' ? this.heap.floats[word] : this.heap.integers[word] >>> 0;
    });
    const candidate = { parent, record, brood, round, last, count };
    this.byTime.push(this.timeOf(candidate, round), this.candidates.push(candidate) - 1);
  }

  private evaluate(key: keyof Admission, { record, brood }: Candidate, round: number, place: number): number {
    const argument = [this.argumentOf(brood, round, place)];
    return (this.lineage.admission as Admission)[key].run({ parent: record, row: this.row, argument });
  }

  private timeOf(candidate: Candidate, round: number): number {
    return this.tickStart + this.evaluate('offset', candidate, round, 0);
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
    const places = this.children.layout.plan.maxParticles as number;
    const held = (chain.heldPlaces ??= new MinHeap());
    while (byTime.size) {
      const { leastKey: time, leastValue: number } = byTime;
      byTime.pop();
      const candidate = this.candidates[number];
      const { parent, brood, round, last, count } = candidate;
      let admitted = 0;
      for (; admitted < count; admitted++) {
        while (held.leastKey <= time) held.pop();
        if (held.size >= places) break;
        held.push(time + heldFor(this.evaluate('lifetime', candidate, round, admitted)) - INSTANT);
      }
      this.add(parent, brood, round, admitted);
      // Until a place comes free, births are skipped at no cost.
      candidate.round = admitted < count ? this.roundAt(candidate, held.leastKey) : round + 1;
      chain.dropped += count * (candidate.round - round) - admitted;
      if (candidate.round < last) byTime.push(this.timeOf(candidate, candidate.round), number);
    }
    this.candidates.length = 0;
  }
}
