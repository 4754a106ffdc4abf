import { RANGES } from '../../plan/bounds.js';
import { UNIFORMS } from '../../plan/layout.js';
import { FAR } from '../../plan/limits.js';
import type { InstanceBounds } from '../culling/bounds.js';
import { HELD } from '../culling/bounds-program.js';
import { Clock, seconds } from '../clock.js';
import type { Frustums } from '../culling/frustums.js';
import type { InstanceState } from '../instance-state.js';

/** The most updates that wait, and the words for them. */
const CAPACITY = 24;
const ROOM = 12 * CAPACITY;
/** In seconds. A sleeper frees its old particles only in an update, so long ones must not wait. */
const LONGEST_WAIT = 1;

/** It begins with a copy of `HELD`. In place of the reach it has: where the last update led, where the next leads, the time to close by, and the time scale. */
const PLACE = 8;
const NEXT = 11;
const UNTIL = 14;
const TIME_SCALE = 15;
/** The ranges that the box holds for. The entries follow. */
const LIMITS = HELD.ranges;

/** An entry is a word of the uniforms, a count and the values. Those for the origin are a `moveTo`. */
const UPDATE = -1;
const JUMP = -2;

interface Owner {
  readonly state: InstanceState;
  readonly extent: InstanceBounds;
  readonly serial: number;
  /** Plays an update of `seconds`. */
  runUpdate(): void;
}

/**
 * The updates, moves and params that a sleeper has yet to see. Among a thousand instances, most of an update is spent
 * waiting for memory, so several in a row cost little more than one. It takes only what keeps the sleeper in one box,
 * and a method that gives false has taken nothing. Its clock runs ahead of the state's.
 */
export class UpdateQueue extends Clock {
  /** 0 while it is closed. */
  end = 0;
  readonly words: Float64Array;
  private readonly first: number;
  /** The `revision` of the frustums that do not see the box. */
  private tested = -1;
  /** Spreads the instances' work over the frames. */
  private turn: number;

  constructor(
    private readonly owner: Owner,
    private readonly frustums: Frustums,
  ) {
    super();
    this.first = owner.extent.box.length;
    this.words = new Float64Array(this.first + ROOM);
    this.turn = owner.serial;
  }

  /** It is open, and no camera sees the box. */
  get isHidden(): boolean {
    const { frustums } = this;
    if (!this.end || !frustums.words) return false;
    if (this.tested !== frustums.revision && frustums.meet(this.words)) return false;
    this.tested = frustums.revision;
    return true;
  }

  /** Follows an update. It takes none that ends at `seconds` or later. */
  open(): void {
    const { words } = this;
    const { state, extent } = this.owner;
    const { uniforms } = state;
    let margin = 1.5 * CAPACITY * state.moveLength;
    // It may teleport all the time.
    for (let axis = 0; !state.moveLength && axis < 3; axis++)
      margin += 2 * Math.abs(uniforms[UNIFORMS.origin + axis] - words[PLACE + axis]);
    words.set(extent.box);
    words[UNTIL] = Math.min(seconds[0], state.time + LONGEST_WAIT);
    words[TIME_SCALE] = state.timeScale;
    for (let side = 0; side < 6; side++) {
      const axis = side >> 1;
      const sign = side & 1 ? 1 : -1;
      const x = (words[PLACE + axis] = words[NEXT + axis] = uniforms[UNIFORMS.origin + axis]);
      const nearAnchor = sign * (state.anchor?.[axis] ?? 0) + FAR - 1;
      words[LIMITS + side] = Math.min(words[LIMITS + side], sign * x + margin, nearAnchor);
      words[side] += 1.01 * margin;
    }
    this.time = state.time;
    this.excess = state.excess;
    this.tested = -1;
    this.end = this.first;
    state.isLagging = true;
  }

  /** Takes an update of `dt` seconds of the world. */
  update(dt: number): boolean {
    const { words, end, time } = this;
    this.turn = (this.turn + 1) % CAPACITY;
    if (!this.turn || end + 3 > words.length || !this.isHidden) return false;
    const step = (words[end + 2] = dt * words[TIME_SCALE]);
    if (!(step > 0 && time + step < words[UNTIL])) return false;
    this.add(step);
    for (let axis = 0; axis < 3; axis++) {
      const speed = (words[NEXT + axis] - words[PLACE + axis]) / (this.time - time);
      const at = LIMITS + 2 * (RANGES.motion + axis);
      if (!(-speed <= words[at] && speed <= words[at + 1])) return false;
    }
    for (let axis = 0; axis < 3; axis++) words[PLACE + axis] = words[NEXT + axis];
    words[end] = UPDATE;
    words[end + 1] = 1;
    this.end += 3;
    return true;
  }

  /** Takes words of the transform or the params. */
  write(word: number, values: ArrayLike<number>, count: number, isJump?: boolean): boolean {
    const { words, end } = this;
    if (!end || end + 2 + count > words.length) return false;
    const range = word < UNIFORMS.params ? word - UNIFORMS.origin : word - UNIFORMS.params + RANGES.params;
    for (let i = 0, at = LIMITS + 2 * range; i < count; i++, at += 2) {
      const x = (words[end + 2 + i] = values[i]);
      if (-x > words[at] || x > words[at + 1]) return false;
    }
    if (word === UNIFORMS.basis && !this.owner.extent.allowsBasis(words, end + 2)) return false;
    for (let axis = 0; word === UNIFORMS.origin && axis < 3; axis++) {
      words[NEXT + axis] = values[axis];
      if (isJump) words[PLACE + axis] = values[axis];
    }
    words[end] = isJump ? JUMP : word;
    words[end + 1] = count;
    this.end += 2 + count;
    return true;
  }

  /** Plays what it holds, and closes. */
  run(): void {
    const { words, end, owner } = this;
    this.end = 0;
    owner.state.isLagging = false;
    for (let at = this.first; at < end; at += 2 + (words[at + 1] | 0)) {
      const word = words[at] | 0;
      if (word === UPDATE) {
        seconds[0] = words[at + 2];
        owner.runUpdate();
      } else if (word === UNIFORMS.origin || word === JUMP) owner.state.aim(words, at + 2, word === JUMP);
      else owner.state.write(word, words, words[at + 1] | 0, at + 2);
    }
  }
}
