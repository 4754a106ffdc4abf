import { TICK } from '../../math/time.js';
import { RETIREMENT_GRAIN, type Ring } from './ring.js';

const HEADROOM = 1.5;

const isOutgrown = ({ head, tail, capacity }: Ring): boolean => tail - head > capacity;
const sumOf = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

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

/** What has to be copied once rings have been given other slots: within the stores, or into new ones. */
export interface Moves {
  readonly moves: readonly Move[];
  readonly isRepacked: boolean;
}

/** Shares the slots of one pool out among rings. */
export class Arena {
  slots = 0;
  private top = 0;
  private readonly free = new Map<number, number[]>();

  /** With `keepsRetired`, slots out of use hold counts that must survive a move. */
  constructor(
    public limit: number,
    private readonly keepsRetired: boolean,
  ) {}

  release(ring: Ring): void {
    const { capacity } = ring;
    if (capacity && !this.free.get(capacity)?.push(ring.base)) this.free.set(capacity, [ring.base]);
    ring.capacity = 0;
    ring.origin = ring.written;
  }

  reset(): void {
    this.slots = this.top = 0;
    this.free.clear();
  }

  /** Makes every ring large enough. */
  makeRoom(rings: readonly Ring[]): Moves | undefined {
    if (this.slots > this.limit) return this.repack(rings, rings.map(this.wanted), this.limit);
    return rings.some(isOutgrown) ? this.grow(rings) : undefined;
  }

  /** Packs the rings into at most half the slots, if they fit. */
  shrink(rings: readonly Ring[]): Moves | undefined {
    const capacities = rings.map((ring) => {
      const kept = this.keepsRetired ? ring.tail - ring.oldest : 0;
      return Math.min(this.wanted(ring), Math.max(kept, ring.head < ring.tail ? this.likely(ring) : 0));
    });
    return sumOf(capacities) * HEADROOM * 2 <= this.slots ? this.repack(rings, capacities, 0) : undefined;
  }

  private grow(rings: readonly Ring[]): Moves {
    const outgrown = rings.filter(isOutgrown);
    const capacities = outgrown.map(this.wanted);
    const bases = capacities.map((size) => this.free.get(size)?.pop() ?? (this.top += size) - size);
    // The stores grow even if it was gaps that filled them, or that would happen again and again.
    if (this.top > this.slots) return this.repack(rings, rings.map(this.wanted), this.slots * HEADROOM);
    const moves: Move[] = [];
    outgrown.forEach((ring, i) => this.move(ring, bases[i], capacities[i], moves));
    return { moves, isRepacked: false };
  }

  private likely(ring: Ring): number {
    const forecast = ring.population?.(ring.afterlife + 2 * RETIREMENT_GRAIN + 4 * TICK) ?? 0;
    return roundCapacity(Math.max(ring.tail - ring.head, forecast <= this.limit ? forecast : 0));
  }

  private readonly wanted = (ring: Ring): number =>
    isOutgrown(ring) ? Math.max(this.likely(ring), roundCapacity(ring.capacity * 1.5)) : ring.capacity;

  private move(ring: Ring, base: number, capacity: number, moves: Move[]): void {
    const origin = Math.max(this.keepsRetired ? ring.oldest : ring.head, ring.written - capacity);
    ring.forEachRun(origin, ring.written, (from, count, position) =>
      moves.push({ from, to: base + position - origin, count }),
    );
    this.release(ring);
    ring.base = base;
    ring.capacity = capacity;
    ring.origin = origin;
  }

  private repack(rings: readonly Ring[], capacities: number[], slots: number): Moves {
    const moves: Move[] = [];
    const needs = rings.map(({ head, tail }) => tail - head);
    // Near the limit, each ring gets a share of what it wants over its needs.
    const share = Math.min(1, (this.limit - sumOf(needs)) / (sumOf(capacities) - sumOf(needs) || 1e-9));
    let top = 0;
    rings.forEach((ring, i) => {
      const capacity =
        share === 1 ? capacities[i] : needs[i] + Math.floor((capacities[i] - needs[i]) * share);
      this.move(ring, top, capacity, moves);
      top += capacity;
    });
    this.reset();
    this.top = top;
    // Where there are several instances, more are likely to come.
    const roomy = rings.length > 1 ? Math.max(top * HEADROOM, Math.min(slots, top * 3)) : top;
    this.slots = Math.min(this.limit, Math.ceil(roomy));
    return { moves, isRepacked: true };
  }
}
