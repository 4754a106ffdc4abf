import { SPAN } from '../../plan/layout.js';
import { TICK } from '../../math/time.js';

/** Births whose deaths are this close are retired together, which bounds the notes that a ring keeps. */
export const RETIREMENT_GRAIN = 0.05;

export interface Births {
  position: number;
  readonly count: number;
  readonly span: Float64Array;
  readonly first: number;
}

/**
 * One instance's slots for one root emitter, and through them for its descendants. Births take positions that
 * count up for ever, so no result depends on the order of threads. The host retires them by the lifetime's
 * bound, and never has to ask which are dead.
 */
export class Ring {
  /** The first slot in the pool, and how many. 0 until the pool has made room. */
  base = 0;
  capacity = 0;
  /** The position that lies in the first slot on the first time round. */
  origin = 0;
  /** Positions from `head` up to `tail` are in use. Those from `written` on still wait in `births`. */
  head = 0;
  written = 0;
  tail = 0;
  readonly births: Births[] = [];
  /** The capacity that the schedule is likely to need. */
  forecast = 0;
  /** How long descendants may outlive their root. */
  afterlife = 0;
  /** The queued steps: the tick that has been begun already, and the number of rounds from it on. */
  firstRound = 0;
  rounds = 0;
  /** The instance's time when its rounds were last run. */
  settledUntil = 0;
  /** The address of the instance's uniforms in the table that is being written. */
  uniforms = 0;
  usesSharedParams = false;
  /** False where `cullTo` leaves its instance out of drawing. */
  isSeen = true;
  private readonly deaths: { end: number; earliest: number; latest: number }[] = [];

  add(span: Float64Array, first: number, count: number, lastDeath: number): void {
    this.births.push({ position: this.tail, count, span: span.slice(), first });
    const end = (this.tail += count);
    const last = this.deaths.at(-1);
    if (last && lastDeath < last.earliest + RETIREMENT_GRAIN)
      Object.assign(last, { end, latest: Math.max(last.latest, lastDeath) });
    else this.deaths.push({ end, earliest: lastDeath, latest: lastDeath });
  }

  /** Puts the births that are still queued in `index` order. Those on the GPU stay where they are. */
  sortQueued(): void {
    const { births, deaths } = this;
    births.sort((a, b) => a.span[SPAN.index] - b.span[SPAN.index]);
    let position = this.written;
    for (const each of births) {
      each.position = position;
      position += each.count;
    }
    // Any of them may now lie among the first, so they retire together.
    const first = deaths.findIndex(({ end }) => end > this.written);
    if (first < 0) return;
    for (const { latest } of deaths.splice(first + 1))
      deaths[first].latest = Math.max(deaths[first].latest, latest);
    deaths[first].end = this.tail;
  }

  /** A family's last births are left a few rounds to reach both copies of a store. */
  retire(time: number, isFamily: boolean): void {
    const deadBefore = isFamily ? this.settledUntil - this.afterlife - 3 * TICK : time;
    while (this.deaths.length && this.deaths[0].latest < deadBefore && this.deaths[0].end <= this.written) {
      this.head = this.deaths[0].end;
      this.deaths.shift();
    }
  }

  clear(): void {
    this.head = this.tail = this.written;
    this.births.length = this.deaths.length = this.rounds = 0;
  }

  /** The oldest position whose slot has not been written over. */
  get oldest(): number {
    return Math.max(this.origin, this.written - this.capacity);
  }

  /** Calls `visit` for each unbroken run of slots among the positions from `from` up to `to`. */
  forEachRun(from: number, to: number, visit: (slot: number, count: number, position: number) => void): void {
    for (let position = from; position < to;) {
      const place = (position - this.origin) % this.capacity;
      const count = Math.min(to - position, this.capacity - place);
      visit(this.base + place, count, position);
      position += count;
    }
  }
}
