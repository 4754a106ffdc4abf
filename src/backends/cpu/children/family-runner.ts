import { UNIFORMS, TRAVEL } from '../../../plan/layout.js';
import { TICK } from '../../../math/time.js';
import type { EventSink, InstanceUniforms } from '../../../runtime/backend.js';
import type { PathSegment } from '../../../runtime/cells.js';
import type { EventReader } from './event-reader.js';
import type { Heap } from '../memory/heap.js';
import { runOnce } from '../kernels/jobs.js';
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

/** Who is told of each emitter's particles. */
export interface FamilyListeners {
  readonly pathListeners: readonly (((segment: PathSegment) => void) | undefined)[];
  readonly eventSinks: readonly (EventSink | undefined)[];
}

/** Plays one family a tick at a time, as `SubEmitterPlan` describes. */
export class FamilyRunner {
  /** The instance's uniforms with the clock of the round, for what the host works out itself. */
  private readonly uniforms: Float64Array;
  private readonly travel: TravelWords | undefined;

  /** `members` are each after its parent. */
  constructor(
    private readonly members: readonly FamilyMember[],
    private readonly heap: Heap,
    uniformWords: number,
  ) {
    this.uniforms = new Float64Array(uniformWords + TRAVEL.words);
    if (members.some(({ pool }) => pool.kernels.travel))
      this.travel = new TravelWords(this.uniforms, this.uniforms.subarray(uniformWords));
  }

  run(
    chains: readonly Chain[],
    { pathListeners, eventSinks }: FamilyListeners,
    instance: InstanceUniforms,
    firstTick: number,
    lastTick: number,
  ): void {
    const { members, uniforms, travel } = this;
    const present = instance.uniforms;
    const address = chains[members[0].emitter].uniforms;
    uniforms.set(present);
    // The tick before the first has been begun already, but may have births left in it.
    for (let tick = firstTick - 1; tick <= lastTick; tick++) {
      uniforms[UNIFORMS.tick] = tick;
      uniforms[UNIFORMS.offset] = tick === present[UNIFORMS.tick] ? present[UNIFORMS.offset] : TICK;
      uniforms[UNIFORMS.lag] =
        (present[UNIFORMS.tick] - tick) * TICK + present[UNIFORMS.offset] - uniforms[UNIFORMS.offset];
      this.heap.write(address, uniforms, UNIFORMS.firstFloat, UNIFORMS.lag + 1);
      if (travel) {
        travel.fill(instance);
        this.heap.write(address + present.length * 4, travel.words, 0);
      }
      for (let i = 0; i < members.length; i++) {
        const { emitter, pool, spawner, paths, events } = members[i];
        const { step, subEmitter } = pool.layout.plan;
        const chain = chains[emitter];
        const listener = pathListeners[emitter];
        const sink = eventSinks[emitter];
        if (step && tick >= firstTick) pool.queueSteps(chain, tick | 0, 1);
        pool.runSteps();
        if (subEmitter) spawner?.deliver(chains[subEmitter.parent], chain, uniforms, tick);
        if (listener) paths?.report(chain, tick, listener);
        if (sink) events?.report(chain, tick, sink);
      }
      // Only now has every dead parent had its children.
      for (let i = 0; i < members.length; i++) {
        const { emitter, pool } = members[i];
        const chain = chains[emitter];
        if (pool.kernels.travel && chain.count)
          runOnce(pool.kernels.travel, this.heap, address, chain.first, chain.count);
        pool.sweepIfDue(chain);
      }
    }
    this.heap.write(address, present, UNIFORMS.firstFloat, UNIFORMS.lag + 1);
  }
}
