import { SPAN } from '../../plan/layout.js';
import type { List, Table } from './table.js';

/** Births whose deaths are this close are retired together, which bounds the notes that a ring keeps. */
export const RETIREMENT_GRAIN = 0.05;

export interface Births {
  /** Where the span, and the uniforms of the moment, lie in the table. The second is -1 until the next `flush`. */
  span: number;
  uniforms: number;
  first: number;
  count: number;
  /** The span's. */
  index: number;
}

/**
 * One instance's slots for one root emitter, and through them for its descendants. Births take positions that
 * count up for ever, so no result depends on the order of threads. The host retires them by the lifetime's
 * bound, and never has to ask which are dead.
 *
 * Its lists have counts of their own, since an array that is emptied and filled again makes garbage.
 */
export class Ring {
  /** The first slot in the pool, and how many. 0 until the pool has made room. */
  base = 0;
  capacity = 0;
  /** The position that lies in the first slot on the first time round. */
  origin = 0;
  /** The counts of earlier positions have been added to those of later ones. */
  foldedFrom = 0;
  /** Positions from `head` up to `tail` are in use. Those from `written` on still wait in `births`. */
  head = 0;
  written = 0;
  tail = 0;
  readonly births: Births[] = [];
  queuedBirths = 0;
  /** By when the first of those are dead. */
  firstQueuedDeath = 0.5;
  /**
   * Runs of rounds, of a tick each, under one copy of the uniforms. Each run has three numbers here: its
   * first tick, its rounds, and the address of that copy.
   */
  readonly stepRuns: number[] = [];
  stepRunWords = 0;
  /** The step run that the next `flush` will queue. */
  firstTick = 0;
  rounds = 0;
  /** Where its step runs lie in the table that is being written. */
  readonly schedule = { address: 0, rounds: 0, lastRow: 0 };
  /** For each time that a family was cleared since the last submission: `tail`, `stepRunWords` and `queuedBirths`. */
  readonly cuts: number[] = [];
  /** Guesses the births within a lifetime and so many seconds more. */
  population: ((extra: number) => number) | undefined = undefined;
  /** How long descendants may outlive their root. */
  afterlife = 0;
  /** How far its rounds have been run, in seconds. */
  settledUntil = 0;
  /** Parents that were given up for lack of room. */
  evicted = 0;
  /** The address of the instance's present uniforms in the table that is being written. */
  uniforms = 0;
  usesSharedParams = false;
  /** False where `cullTo` leaves its instance out of drawing. */
  isSeen = true;
  /** The births before this one have their uniforms. */
  private sealedBirths = 0;
  /** Three numbers for each group of births: the position after it, and the earliest and latest bound on its deaths. */
  private readonly deaths: number[] = [];
  private firstDeath = 0;
  private deathWords = 0;

  add(table: Table, span: Float64Array, first: number, count: number, lastDeath: number): void {
    if (this.queuedBirths === 0) this.firstQueuedDeath = lastDeath;
    const births = (this.births[this.queuedBirths++] ??= { span: 0, uniforms: 0, first, count, index: 0.5 });
    births.span = table.addWords(span, SPAN.firstFloat);
    births.uniforms = -1;
    births.first = first;
    births.count = count;
    births.index = span[SPAN.index];

    const { deaths } = this;
    let at = this.deathWords - 3;
    if (at < this.firstDeath || lastDeath >= deaths[at + 1] + RETIREMENT_GRAIN) {
      at += 3;
      this.deathWords += 3;
      deaths[at] = 0;
      deaths[at + 1] = lastDeath;
      deaths[at + 2] = lastDeath;
    }
    deaths[at] = this.tail += count;
    deaths[at + 2] = Math.max(deaths[at + 2], lastDeath);
  }

  /** Ties what has come since the last call to a copy of the uniforms. */
  seal(uniforms: number): void {
    const { births, stepRuns } = this;
    for (; this.sealedBirths < this.queuedBirths; this.sealedBirths++)
      if (births[this.sealedBirths].uniforms < 0) births[this.sealedBirths].uniforms = uniforms;
    if (this.rounds && this.tail > this.head) {
      stepRuns[this.stepRunWords++] = this.firstTick;
      stepRuns[this.stepRunWords++] = this.rounds;
      stepRuns[this.stepRunWords++] = uniforms;
    }
    this.rounds = 0;
  }

  /** Puts the births that are still queued in `index` order. Those on the GPU stay where they are. */
  sortQueued(): void {
    const { births, deaths } = this;
    const first = this.cuts.at(-1) ?? 0;
    this.sealedBirths = 0;
    const sorted = births.slice(first, this.queuedBirths).sort((a, b) => a.index - b.index);
    sorted.forEach((each, i) => (births[first + i] = each));
    // Any of them may now lie among the first, so they retire together.
    for (let at = this.deathWords - 6; at >= this.firstDeath && deaths[at] > this.written; at -= 3) {
      deaths[at] = this.tail;
      deaths[at + 2] = Math.max(deaths[at + 2], deaths[at + 5]);
      this.deathWords -= 3;
    }
  }

  /** When the oldest of those in use may be retired. */
  get nextDeath(): number {
    return this.deaths[this.firstDeath + 2];
  }

  retire(deadBefore: number): void {
    const { deaths, deathWords } = this;
    let at = this.firstDeath;
    for (; at < deathWords && deaths[at + 2] < deadBefore && deaths[at] <= this.written; at += 3)
      this.head = Math.max(this.head, deaths[at]);
    if (at * 2 > deathWords) {
      for (let i = at; i < deathWords; i++) deaths[i - at] = deaths[i];
      this.deathWords -= at;
      at = 0;
    }
    this.firstDeath = at;
  }

  /** Frees its particles once their queued rounds have been run, which may add to the counts of their children. */
  cut(): void {
    if (this.tail > (this.cuts.at(-3) ?? this.head))
      this.cuts.push(this.tail, this.stepRunWords, this.queuedBirths);
    this.firstDeath = this.deathWords = this.rounds = 0;
  }

  /** Frees its particles, and drops what is queued. */
  clear(): void {
    this.head = this.tail = this.written;
    this.firstDeath = this.deathWords = this.rounds = 0;
    this.endQueue();
  }

  endQueue(): void {
    this.written = this.tail;
    this.queuedBirths = this.sealedBirths = this.stepRunWords = 0;
    if (this.cuts.length) this.cuts.length = 0;
  }

  /** The oldest position whose slot still holds its counts. */
  get oldest(): number {
    return Math.max(this.origin, this.foldedFrom, this.written - this.capacity);
  }

  slotOf(position: number): number {
    return this.base + ((position - this.origin) % this.capacity);
  }

  /** How many of the positions from `from` up to `to` have slots in an unbroken run. */
  runOf(from: number, to: number): number {
    return Math.min(to - from, this.base + this.capacity - this.slotOf(from));
  }

  /** Adds an entry for each run among the positions from `from` up to `to`, of `stride` slots each. */
  list(table: Table, list: List, from: number, to: number, stride: number, a = 0, b = 0, c = 0, d = 0): void {
    for (let count; from < to; from += count) {
      count = this.runOf(from, to);
      table.addEntry(list, count * stride, this.slotOf(from) * stride, a, b, c, d);
    }
  }

  /** Calls `visit` for each of those runs. */
  forEachRun(from: number, to: number, visit: (slot: number, count: number, position: number) => void): void {
    for (let count; from < to; from += count) visit(this.slotOf(from), (count = this.runOf(from, to)), from);
  }
}
