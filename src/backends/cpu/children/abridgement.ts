import { UNIFORMS } from '../../../plan/layout.js';
import { tickAt } from '../../../math/time.js';
import type { Chain } from '../memory/pages.js';
import type { Pool } from '../pool.js';

interface Member {
  readonly emitter: number;
  readonly pool: Pool;
}

const CLOCK: readonly number[] = [UNIFORMS.tick, UNIFORMS.offset, UNIFORMS.lag];

/** What a replay leaves out of one family: the children that would be gone by the present. None is counted meanwhile. */
export class Abridgement {
  /** For each member, the last tick whose births are left out. */
  readonly lastUseless: number[];
  /** Up to this tick the root needs only its steps. */
  firstRound = -Infinity;
  /** For each member, how long it and its descendants may live under any params. */
  private readonly reach: number[];
  private readonly needsRounds: boolean;
  private readonly counts: number[] = [];

  /** `members` are each after its parent. */
  constructor(private readonly members: readonly Member[]) {
    const reachOf = ({ emitter, pool }: Member): number =>
      pool.layout.plan.lifetime.longest +
      Math.max(
        0,
        ...members.filter((each) => each.pool.layout.plan.subEmitter?.parent === emitter).map(reachOf),
      );
    this.reach = members.map(reachOf);
    this.lastUseless = members.map(() => -Infinity);
    this.needsRounds = (members[0].pool.layout.plan.step?.instructions ?? []).some(
      ({ input }) => input?.source === 'uniforms' && CLOCK.includes(input.offset),
    );
  }

  /** `lastUseless` holds for all members, and the replay begins before it. */
  begin(chains: readonly Chain[], time: number, lastUseless: number): void {
    const { members, counts } = this;
    if (!this.needsRounds) this.firstRound = lastUseless;
    counts.length = 0;
    for (let i = 1; i < members.length; i++) {
      const chain = chains[members[i].emitter];
      members[i].pool.clear(chain);
      counts.push(chain.born, chain.dropped, chain.nonFinite);
      this.lastUseless[i] = Math.max(lastUseless, tickAt(time - this.reach[i]) - 2);
    }
  }

  end(chains: readonly Chain[]): void {
    const { members, counts } = this;
    this.firstRound = -Infinity;
    this.lastUseless.fill(-Infinity);
    for (let i = 1, at = 0; i < members.length; i++) {
      const chain = chains[members[i].emitter];
      chain.born = counts[at++];
      chain.dropped = counts[at++];
      chain.nonFinite = counts[at++];
    }
  }
}
