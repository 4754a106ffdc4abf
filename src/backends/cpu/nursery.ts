import type { LineagePlan } from '../../compile/plan.js';
import { INSTANT, TICK } from '../../math/time.js';
import { heldFor } from '../../runtime/births/places.js';
import { MinHeap } from '../../runtime/min-heap.js';
import type { Heap } from './heap.js';
import { columnOffset } from './memory-layout.js';
import { Chain } from './pages.js';
import type { Pool } from './pool.js';
import type { Watch, Watcher } from './watch.js';

type Admission = NonNullable<LineagePlan['admission']>;

/** One round of one parent: `count` births at one time. */
interface Candidate {
  readonly parent: number;
  readonly record: number[];
  readonly first: number;
  readonly count: number;
  readonly time: number;
}

/** Makes the births of one child emitter. */
export class Nursery implements Watcher {
  private chain = new Chain();
  private readonly outputs: readonly { passed: string; size: string }[];
  /** With `maxParticles`, a tick's births wait here to be put in time order. */
  private readonly candidates: Candidate[] = [];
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
  }

  /** `row` has the clock of this round, and `tick` is its tick, not wrapped. */
  deliver(parents: Chain, children: Chain, row: Float64Array, tick: number): void {
    this.chain = children;
    this.row = row;
    this.tickStart = tick * TICK;
    this.watch.scan(parents, this);
    if (this.candidates.length) this.admitCandidates(this.lineage.admission as Admission);
    this.children.flush();
  }

  notice(watch: Watch): void {
    const { broods, admission } = this.lineage;
    const parent = watch.get('address');
    for (let i = 0; i < broods.length; i++) {
      const { base, width, rounds, countsExcess } = broods[i];
      const passed = watch.get(this.outputs[i].passed);
      const seen = watch.advance(i, passed);
      const size = Math.max(0, watch.get(this.outputs[i].size) || 0);
      const last = Math.min(passed, rounds);
      if (countsExcess && passed > rounds && passed < Infinity)
        this.chain.dropped += Math.max(0, passed - Math.max(seen, rounds));
      if (!(last > seen)) continue;
      if (size > width) this.chain.dropped += (size - width) * (last - seen);
      // Full rounds have consecutive ordinals, and so go as one, unless each must wait for places.
      const step = size >= width && !admission ? last - seen : 1;
      for (let round = seen; round < last; round += step) {
        const [first, count] = [base + round * width, Math.min(size, width) * step];
        if (admission) this.propose(parent, first, count, admission);
        else this.children.addChildren(this.chain, parent, first, count);
      }
    }
  }

  private propose(parent: number, first: number, count: number, { offset }: Admission): void {
    const record = this.parents.layout.plan.words.map((type, slot) => {
      const word = (parent + columnOffset(slot)) >> 2;
      return type === 'f32' ? this.heap.floats[word] : this.heap.integers[word] >>> 0;
    });
    const time = this.tickStart + offset.run({ parent: record, row: this.row, argument: [first] });
    this.candidates.push({ parent, record, first, count, time });
  }

  private admitCandidates({ lifetime }: Admission): void {
    const { chain, row } = this;
    const places = this.children.layout.plan.maxParticles as number;
    const held = (chain.heldPlaces ??= new MinHeap());
    for (const { parent, record, first, count, time } of this.candidates.sort((a, b) => a.time - b.time)) {
      let admitted = 0;
      for (; admitted < count; admitted++) {
        while (held.leastKey <= time) held.pop();
        // No place comes free within a round, so the rest of it is skipped at no cost.
        if (held.size >= places) break;
        const seconds = lifetime.run({ parent: record, row, argument: [first + admitted] });
        held.push(time + heldFor(seconds) - INSTANT);
      }
      if (admitted > 0) this.children.addChildren(chain, parent, first, admitted);
      chain.dropped += count - admitted;
    }
    this.candidates.length = 0;
  }
}
