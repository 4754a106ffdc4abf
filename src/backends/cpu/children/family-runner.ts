import { ROW } from '../../../plan/layout.js';
import { TRAVEL } from '../../../plan/plan.js';
import { TICK } from '../../../math/time.js';
import type { EventSink, Posture } from '../../../runtime/backend.js';
import type { Leg } from '../../../runtime/cells.js';
import type { EventReader } from './event-reader.js';
import type { Heap } from '../memory/heap.js';
import { runOnce } from '../kernels/jobs.js';
import type { LegReader } from './path-reader.js';
import type { Nursery } from './child-spawner.js';
import type { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';
import { TravelWords } from './travel-words.js';

export interface Relative {
  readonly emitter: number;
  readonly pool: Pool;
  /** Absent for the root. */
  readonly nursery: Nursery | undefined;
  readonly legs: LegReader | undefined;
  readonly events: EventReader | undefined;
}

/** Who is told of each emitter's particles. */
export interface Audience {
  readonly legListeners: readonly (((leg: Leg) => void) | undefined)[];
  readonly eventSinks: readonly (EventSink | undefined)[];
}

/** Plays one family a tick at a time, as `LineagePlan` describes. */
export class FamilyRunner {
  /** The instance's row with the clock of the round, for what the host works out itself. */
  private readonly row: Float64Array;
  private readonly travel: TravelWords | undefined;

  /** `relatives` are each after its parent. */
  constructor(
    private readonly relatives: readonly Relative[],
    private readonly heap: Heap,
    rowWords: number,
  ) {
    this.row = new Float64Array(rowWords + TRAVEL.words);
    if (relatives.some(({ pool }) => pool.kernels.travel))
      this.travel = new TravelWords(this.row, this.row.subarray(rowWords));
  }

  run(
    chains: readonly Chain[],
    { legListeners, eventSinks }: Audience,
    instance: Posture,
    firstTick: number,
    lastTick: number,
  ): void {
    const { relatives, row, travel } = this;
    const present = instance.row;
    const address = chains[relatives[0].emitter].row;
    row.set(present);
    // The tick before the first has been begun already, but may have births left in it.
    for (let tick = firstTick - 1; tick <= lastTick; tick++) {
      row[ROW.tick] = tick;
      row[ROW.offset] = tick === present[ROW.tick] ? present[ROW.offset] : TICK;
      row[ROW.lag] = (present[ROW.tick] - tick) * TICK + present[ROW.offset] - row[ROW.offset];
      this.heap.write(address, row, ROW.firstFloat, ROW.lag + 1);
      if (travel) {
        travel.fill(instance);
        this.heap.write(address + present.length * 4, travel.words, 0);
      }
      for (let i = 0; i < relatives.length; i++) {
        const { emitter, pool, nursery, legs, events } = relatives[i];
        const { step, lineage } = pool.layout.plan;
        const chain = chains[emitter];
        const listener = legListeners[emitter];
        const sink = eventSinks[emitter];
        if (step && tick >= firstTick) pool.queueSteps(chain, tick | 0, 1);
        pool.runSteps();
        if (lineage) nursery?.deliver(chains[lineage.parent], chain, row, tick);
        if (listener) legs?.report(chain, tick, listener);
        if (sink) events?.report(chain, tick, sink);
      }
      // Only now has every dead parent had its children.
      for (let i = 0; i < relatives.length; i++) {
        const { emitter, pool } = relatives[i];
        const chain = chains[emitter];
        if (pool.kernels.travel && chain.count)
          runOnce(pool.kernels.travel, this.heap, address, chain.first, chain.count);
        pool.sweepIfDue(chain);
      }
    }
    this.heap.write(address, present, ROW.firstFloat, ROW.lag + 1);
  }
}
