import { INSTANT } from '../math/time.js';
import type { PathSegment } from '../runtime/cells.js';
import { Birth } from './birth.js';
import { firstLevel, streamsLeft } from './fade.js';
import { isOnGrid, type Grid } from './grid.js';
import { BRANCH, RANDOM_RANGE, randomInteger, subkey } from './random.js';
import { Walk } from './walk.js';
import type { CellPlan } from '../plan/cells.js';

/** What a source needs of its emitter instance. */
export interface BirthSink {
  /** At full strength. */
  readonly streams: number;
  /** Whatever was born before this is dead by now. */
  readonly deadBefore: number;
  /** The `Birth` object is reused, so it must not be kept. */
  spawn(birth: Birth): void;
  /** Counts births that are already dead. */
  tally(birth: Birth): void;
  drop(count: number): void;
}

/** A straight part of a source's path, with y up. It is an object, since V8 boxes a double that is passed to a call. */
export type Stretch = {
  -readonly [Key in 'from' | 'to' | 'fromX' | 'fromY' | 'toX' | 'toY']: PathSegment[Key];
};

/** In cells. A longer move leaves no trail, since walking it would stall the host. */
const LONGEST_MOVE = 2 ** 20;

/**
 * A burning point. It spawns along one straight segment of its path at a time, in time order: its patches, its
 * streams on every beat (a beat is one level time), and a spark in the cells that it enters.
 */
export class Source {
  /** The present stretch. */
  private from = 0.5;
  to = 0.5;
  /** Standing still, it makes no birth before this. */
  nextTime = 0.5;
  /** Beats and patches count from here. */
  private epoch = 0.5;
  /** The fade counts from here. */
  private litAt = 0.5;
  private nextBeat = 0;
  private nextPatch = 0;
  private crossings = 0;
  private crossingKey = 0;
  private readonly walk = new Walk();
  private readonly birth = new Birth();

  constructor(
    private readonly plan: CellPlan,
    private readonly grid: Grid,
    private readonly sink: BirthSink,
  ) {}

  /** Makes this a new source. */
  reset(key: number, parentIndex: number, time: number): this {
    this.birth.key = subkey(key, BRANCH.births);
    this.birth.parentIndex = parentIndex;
    this.birth.number = this.crossings = 0;
    this.crossingKey = subkey(key, BRANCH.crossings);
    this.to = time;
    this.replay(time);
    return this;
  }

  replay(time: number): void {
    this.epoch = this.litAt = time;
    this.nextBeat = this.nextPatch = 0;
    this.lookAhead();
  }

  /** Goes back to full strength. A burning source keeps its beat, so lighting it every frame adds no births. */
  relight(time: number): void {
    if (this.hasRunOut(time)) {
      this.epoch = time;
      this.nextBeat = 0;
      this.lookAhead();
    }
    this.litAt = time;
  }

  hasRunOut(time: number): boolean {
    const { plan } = this;
    if (this.nextPatch < plan.patches.length) return false;
    return !plan.streams || streamsLeft(plan, 1, time - this.litAt) === 0;
  }

  /** Skips the beats and patches before `time`, with no births. */
  skipTo(time: number): void {
    this.nextBeat = Math.max(this.nextBeat, this.beatsBefore(time));
    while (this.patchTime() < time - INSTANT) this.nextPatch++;
    this.lookAhead();
  }

  /** A patch at the very end of the stretch belongs to it, unless the source goes out there. */
  burn(stretch: Stretch, goesOut = false): void {
    const { walk, sink } = this;
    const { from, to } = stretch;
    walk.begin(stretch, this.grid.up);
    this.from = from;
    this.to = to;
    this.birth.speed = walk.length > 0 ? walk.length / (to - from) : 0;
    const { deadBefore } = sink;
    if (this.nextTime < deadBefore) this.countUpTo(Math.min(to, deadBefore));
    const patchesUntil = goesOut ? to - INSTANT : to + INSTANT;
    let lastBeat = this.beatsBefore(to);
    for (;;) {
      const beat = this.nextBeat < lastBeat ? this.beatTime(this.nextBeat) : Infinity;
      const patch = this.patchTime();
      if (patch < patchesUntil && patch <= beat + INSTANT) {
        this.spawnPatch(patch);
        // Its beat is numbered before the patch of the next parent, so it has to be in the queue too.
        if (this.plan.isCarried) lastBeat = Math.max(lastBeat, this.beatsBefore(patch + 2 * INSTANT));
      } else if (beat < Infinity) this.spawnBeat(beat);
      else break;
    }
    this.walkTo(Infinity);
    this.lookAhead();
  }

  /** The births of a beat that falls on the very end of the last stretch, if that is at `time`. */
  beatAt(time: number): Birth | undefined {
    const isDue = Math.abs(this.beatTime(this.nextBeat) - time) <= INSTANT && this.to <= time + INSTANT;
    const count = isDue && this.nextBeat > 0 ? this.streamsAt(time) : 0;
    return count > 0 ? this.atSource(time, count) : undefined;
  }

  private lookAhead(): void {
    this.nextTime = Math.min(this.beatTime(this.nextBeat), this.patchTime());
  }

  private beatTime(beat: number): number {
    return this.epoch + beat * this.plan.levelTime;
  }

  private beatsBefore(time: number): number {
    const beats = Math.ceil((time - INSTANT - this.epoch) / this.plan.levelTime);
    return Math.min(beats, Number.MAX_SAFE_INTEGER);
  }

  private patchTime(): number {
    const { patches } = this.plan;
    return this.nextPatch < patches.length ? this.epoch + patches[this.nextPatch].time : Infinity;
  }

  private streamsAt(time: number): number {
    return streamsLeft(this.plan, this.sink.streams, time - this.litAt);
  }

  /** Counts births that are dead. A patch keeps its place among the beats, since `quality` picks by a birth's number. */
  private countUpTo(time: number): void {
    for (let patch; (patch = this.patchTime()) < time - INSTANT;) {
      this.skipBeats(this.beatsBefore(patch));
      this.spawnPatch(patch);
    }
    this.skipBeats(this.beatsBefore(time));
  }

  /** Counts the births of the beats before `end`. Streams only drop, so bisection finds each run of equal beats. */
  private skipBeats(end: number): void {
    while (this.nextBeat < end) {
      const streams = this.streamsAt(this.beatTime(this.nextBeat));
      let low = this.nextBeat + 1;
      for (let high = end; low < high;) {
        const middle = low + Math.floor((high - low) / 2);
        if (this.streamsAt(this.beatTime(middle)) === streams) low = middle + 1;
        else high = middle;
      }
      const birth = this.atSource(this.from, streams * (low - this.nextBeat));
      this.sink.tally(birth);
      birth.number += birth.count;
      this.nextBeat = low;
    }
  }

  private spawnBeat(time: number): void {
    this.nextBeat++;
    this.walkTo(time);
    const count = this.streamsAt(time);
    if (count > 0) this.spawn(this.atSource(time, count));
  }

  private spawnPatch(time: number): void {
    const { walk, grid } = this;
    this.walkTo(time);
    const first = this.birth.number;
    for (const { x, y, level } of this.plan.patches[this.nextPatch++].births) {
      const birth = this.atSource(time, 1);
      birth.x += x;
      birth.y += y * grid.up;
      birth.level = level;
      birth.isBurst = birth.number === first;
      birth.isPatch = true;
      birth.isCutOff = isOnGrid(walk.x, walk.y) && !grid.reaches(walk.x, walk.y, x, y * grid.up);
      this.spawn(birth);
    }
  }

  /** Follows the path up to `time`. In each cell entered, each stream has an even chance to leave the one spark. */
  private walkTo(time: number): void {
    const { walk, from, to } = this;
    if (walk.length === 0) return;
    const share = time >= to ? 1 : time <= from ? 0 : (time - from) / (to - from);
    walk.aim(share);
    if (walk.length > LONGEST_MOVE || !isOnGrid(walk.x, walk.y)) {
      if (time === Infinity && this.streamsAt(from) > 0) this.sink.drop(Math.floor(walk.length));
      return walk.jump();
    }
    while (walk.step()) {
      const entered = from + (to - from) * walk.share;
      const roll = randomInteger(this.crossingKey, this.crossings++) / RANDOM_RANGE;
      if (roll >= 0.5 ** this.streamsAt(entered)) this.spawn(this.atSource(entered, 1));
    }
  }

  private atSource(time: number, count: number): Birth {
    const { birth, walk } = this;
    birth.time = time;
    birth.count = count;
    birth.x = walk.x;
    birth.y = walk.y;
    birth.level = firstLevel(this.plan, time - this.litAt);
    birth.isCutOff = birth.isBurst = birth.isPatch = false;
    birth.index = -1;
    return birth;
  }

  private spawn(birth: Birth): void {
    if (birth.time < this.sink.deadBefore) this.sink.tally(birth);
    else this.sink.spawn(birth);
    birth.number += birth.count;
  }
}
