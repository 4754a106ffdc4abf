import { UNIFORMS, SPAN } from '../../plan/layout.js';
import { TICKS_PER_HOUR } from '../../math/time.js';
import type { InstanceStorage, Simulation } from '../backend.js';
import type { InstanceState } from '../instance-state.js';
import type { Cursor } from './cursor.js';
import { BIRTHS, MASKED_WORDS, NEW_ROW, ROW, type Chunk } from './entries.js';
import type { SleepRules } from './rules.js';

export type ReplayTarget = Pick<InstanceStorage, 'sync' | 'addBirths' | 'putInOrder' | 'step'>;

/** A back end that has a way of its own to run a whole replay. */
export interface Replayer {
  catchUp?(replay: Replay): void;
}

/** Hands a journal's entries to a back end. It changes the instance's uniforms, which the caller puts back. */
export class Replay {
  private chunk: number;
  private at = 0;
  private readonly span: Float64Array;
  /** Of the row in hand. */
  private tick = 0;
  private isStepped = false;

  constructor(
    private readonly rules: SleepRules,
    private readonly chunks: readonly Chunk[],
    readonly cursors: readonly Cursor[],
    private readonly state: InstanceState,
    public storage: ReplayTarget,
    private readonly end = Infinity,
  ) {
    const from = Math.min(...cursors.map((cursor) => cursor.from));
    this.chunk = Math.max(
      0,
      chunks.findLastIndex(({ start }) => start <= from),
    );
    this.span = new Float64Array(SPAN.params + state.uniforms.length - UNIFORMS.params);
  }

  /** Queues the births and steps of one row. Says whether more may follow after a `flush`. */
  next(): boolean {
    for (let chunk; (chunk = this.chunks[this.chunk]); this.chunk++, this.at = 0) {
      while (this.at < chunk.length && chunk.start + this.at < this.end) {
        const kind = chunk.words[this.at];
        const position = chunk.start + this.at;
        if (kind >= 0) {
          if (!this.takeBirths(chunk.words, position)) return true;
        } else if (kind === NEW_ROW && this.endRow(position)) return true;
        else this.takeRow(chunk.words);
      }
    }
    this.endRow(Math.min(this.end, (this.chunks.at(-1)?.start ?? 0) + this.rules.chunkWords));
    return false;
  }

  private takeRow(words: Float64Array): void {
    const { at, rules, state } = this;
    const { uniforms } = state;
    const { watched } = rules;
    this.tick = words[at + ROW.tick];
    this.isStepped = words[at + ROW.isStepped] > 0;
    // With the clock left at the present, the CPU sweeps out early those that will not live to see it.
    if (rules.readsClock) {
      uniforms[UNIFORMS.tick] = this.tick;
      uniforms[UNIFORMS.offset] = words[at + ROW.offset];
    }
    uniforms[UNIFORMS.hour] = Math.floor((this.tick + 1) / TICKS_PER_HOUR);
    for (let i = 0; i < watched.length; i++) uniforms[watched[i]] = words[at + ROW.words + i];
    this.at += ROW.words + watched.length;
    state.revision++;
    this.storage.sync();
  }

  /** Gives false if what is queued has to be run first. */
  private takeBirths(words: Float64Array, position: number): boolean {
    const { at, span, storage, cursors } = this;
    const mask = words[at + BIRTHS.mask] | 0;
    let next = at + BIRTHS.words;
    for (let bits = mask; bits; bits &= bits - 1) span[31 - Math.clz32(bits & -bits)] = words[next++];
    for (let i = MASKED_WORDS; i < span.length; i++) span[i] = words[next++];
    let cursor: Cursor | undefined;
    for (let i = 0; i < cursors.length; i++) if (cursors[i].emitter === words[at]) cursor = cursors[i];
    const first = words[at + BIRTHS.first];
    const count = words[at + BIRTHS.count];
    const lastDeath = words[at + BIRTHS.lastDeath];
    if (
      cursor &&
      position >= cursor.from &&
      position < cursor.to &&
      lastDeath + cursor.afterlife >= cursor.deadBefore
    ) {
      const tick = span[SPAN.tick];
      const { lastTick, emitter } = cursor;
      if (first < 0) storage.putInOrder(emitter, count);
      else if (cursor.isStepped && cursor.openTick <= lastTick && lastTick < tick - 1) {
        // A long update has a lull, in which nothing lives.
        for (const other of cursors) this.step(other, other === cursor ? lastTick : other.openTick - 1);
        return false;
      } else {
        if (cursor.openTick > Math.min(lastTick, tick + 1)) cursor.openTick = tick + 1;
        cursor.lastDeath = Math.max(cursor.lastDeath, lastDeath);
        cursor.firstPlayed = Math.min(cursor.firstPlayed, position);
        cursor.played += count;
        cursor.refused += count - storage.addBirths(emitter, span, first, count, lastDeath);
        cursor.hasQueued = true;
      }
    }
    this.at = next;
    return true;
  }

  /** Queues the steps of the row that ends at `position`, and says whether anything is queued. */
  private endRow(position: number): boolean {
    let isQueued = false;
    for (let i = 0; i < this.cursors.length; i++) {
      const cursor = this.cursors[i];
      isQueued ||= cursor.hasQueued;
      cursor.hasQueued = false;
      if (this.isStepped && cursor.isStepped && position > cursor.from && cursor.openTick <= cursor.lastTick)
        isQueued = this.step(cursor, Math.min(this.tick, cursor.lastTick)) || isQueued;
    }
    this.isStepped = false;
    return isQueued;
  }

  private step(cursor: Cursor, lastTick: number): boolean {
    // A family has births to make even where no tick begins.
    const hasWork = cursor.isStepped && cursor.openTick <= lastTick + +cursor.isFamily;
    if (!hasWork || (cursor.openTick > lastTick && !cursor.hasQueued && lastTick !== this.tick)) return false;
    this.storage.step(cursor.emitter, cursor.openTick, lastTick);
    cursor.openTick = lastTick + 1;
    return true;
  }
}

/** Plays them side by side, so that a GPU's passes do not grow with their number. It empties the list. */
export function runReplays(replays: Replay[], simulation: Simulation & Replayer): void {
  if (simulation.catchUp) for (const replay of replays.splice(0)) simulation.catchUp(replay);
  while (replays.length) {
    let left = 0;
    for (let i = 0; i < replays.length; i++) if (replays[i].next()) replays[left++] = replays[i];
    replays.length = left;
    simulation.flush();
  }
}
