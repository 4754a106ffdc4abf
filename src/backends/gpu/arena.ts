import type { Ring } from './ring.js';

/** Four sizes to an octave, so that a freed run of slots is likely to fit another instance. */
function roundCapacity(slots: number): number {
  const grain = 2 ** Math.max(0, Math.floor(Math.log2(slots)) - 2);
  return Math.ceil(slots / grain) * grain;
}

export interface Move {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Shares the slots of one pool out among rings. */
export class Arena {
  slots = 0;
  private top = 0;
  private readonly free = new Map<number, number[]>();

  /** With `keepsRetired`, slots out of use hold counts that must survive a move. */
  constructor(
    readonly limit: number,
    private readonly keepsRetired: boolean,
  ) {}

  release(ring: Ring): void {
    if (ring.capacity) this.free.set(ring.capacity, [...(this.free.get(ring.capacity) ?? []), ring.base]);
    ring.capacity = 0;
    ring.origin = ring.written;
  }

  reset(): void {
    this.slots = this.top = 0;
    this.free.clear();
  }

  /** Makes every ring large enough. If that takes a new store, gives what has to be copied into it. */
  makeRoom(rings: readonly Ring[]): Move[] | undefined {
    for (const ring of rings) {
      if (ring.tail - ring.head <= ring.capacity) continue;
      if (this.firstKept(ring) < ring.written || !this.place(ring)) return this.repack(rings);
    }
    return undefined;
  }

  private firstKept(ring: Ring): number {
    return this.keepsRetired ? ring.oldest : Math.min(ring.head, ring.written);
  }

  private wanted(ring: Ring): number {
    const needed = ring.tail - ring.head;
    if (needed <= ring.capacity) return ring.capacity;
    const forecast = ring.forecast <= this.limit ? ring.forecast : 0;
    return roundCapacity(Math.max(needed <= forecast ? forecast : needed, ring.capacity * 1.5));
  }

  private place(ring: Ring): boolean {
    const capacity = this.wanted(ring);
    const reused = this.free.get(capacity)?.pop();
    if (reused === undefined && this.top + capacity > this.slots) return false;
    this.release(ring);
    ring.base = reused ?? (this.top += capacity) - capacity;
    ring.capacity = capacity;
    return true;
  }

  private repack(rings: readonly Ring[]): Move[] {
    const isTight = rings.reduce((sum, ring) => sum + this.wanted(ring), 0) > this.limit;
    const moves: Move[] = [];
    this.reset();
    for (const ring of rings) {
      const capacity = isTight ? ring.tail - ring.head : this.wanted(ring);
      const origin = Math.max(this.firstKept(ring), ring.written - capacity);
      ring.forEachRun(origin, ring.written, (from, count, position) =>
        moves.push({ from, to: this.top + position - origin, count }),
      );
      Object.assign(ring, { base: this.top, capacity, origin });
      this.top += capacity;
    }
    // Where there are several instances, more are likely to come.
    this.slots = Math.min(this.limit, Math.ceil(this.top * (rings.length > 1 ? 1.5 : 1)));
    return moves;
  }
}
