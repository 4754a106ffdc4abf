import { UNIFORMS, SPAN } from '../../plan/layout.js';
import type { InstanceStorage, Simulation } from '../backend.js';
import type { InstanceState } from '../instance-state.js';
import { BIRTHS, MASKED_WORDS, NEW_ROW, ROW, SAME_ROW, type Chunk } from './entries.js';
import type { Cursor } from './cursor.js';
import { Replay, runReplays } from './replay.js';
import type { SleepRules } from './rules.js';

const SPARE_CHUNKS = 256;

/** What a journal needs of a root emitter instance. */
export interface Sleeper {
  readonly emitter: number;
  /** Set while its births and steps are noted. */
  journal: Journal | undefined;
  /** Set while it sleeps. */
  cursor: Cursor | undefined;
  readonly lastDeath: number;
  readonly afterlife: number;
  /** A family's. It works out how many children there were in the stretches that no replay has played. */
  readonly gaps?: {
    births: number;
    open(journal: Journal, isLost: boolean): void;
    close(journal: Journal, cursor: Cursor): void;
    keeps(chunk: Chunk): boolean;
  };
  /** Gives how far the back end had played it when the present update began. */
  freeze(): Cursor;
  /** Frees what the back end holds of it. */
  drop(): void;
  /** Comes before a replay. */
  forecast(): void;
  /** Takes back births for which a replay found no room. */
  refuse(count: number): void;
}

/**
 * The births that one instance has admitted within the last lifetime, and the uniforms that they and their steps read.
 * That is enough to make its particles again, after a sleep or on a new device.
 */
export class Journal {
  isAsleep = false;
  /** The back end needs no news of the instance. */
  isSilent = false;
  readonly chunks: Chunk[] = [];
  /** The entries before this position were ended by `skip`. */
  first = 0;
  private isNoting = false;
  /** Births have been noted since the last update. */
  private hasBirths = false;
  /** The last chunk, and where its last row lies. */
  private chunk: Chunk | undefined;
  private row = 0;
  private isRowOpen = false;
  private rowTick = 0;
  /** The instance when the row was last brought up to date. */
  private time = -0.5;
  private revision = -1;
  private nextStart = 0;
  private readonly lastSpan: Float64Array;
  /** The longest that a sleeper has had. */
  private afterlife = 0;
  /** While the back end holds particles from before the sleep: by when they are all dead. Else infinite. */
  private frozenUntil = Infinity;
  private presentUniforms: Float64Array | undefined;

  constructor(
    readonly rules: SleepRules,
    private readonly sleepers: readonly Sleeper[],
    private readonly state: InstanceState,
    private readonly storage: InstanceStorage,
  ) {
    this.lastSpan = new Float64Array(SPAN.params + state.uniforms.length - UNIFORMS.params);
    this.markAwake();
  }

  /** Where the next entry goes. */
  get position(): number {
    return this.chunk ? this.chunk.start + this.chunk.length : this.nextStart;
  }

  /** By when the births that have been noted are all dead. */
  get lastDeath(): number {
    let last = -Infinity;
    for (let i = 0; i < this.sleepers.length; i++) last = Math.max(last, this.sleepers[i].lastDeath);
    return last;
  }

  noteBirths(sleeper: Sleeper, span: Float64Array, first: number, count: number): void {
    const { lastSpan } = this;
    const chunk = this.noteRow(BIRTHS.words + lastSpan.length);
    const { words, length: at } = chunk;
    let next = at + BIRTHS.words;
    let mask = 0;
    for (let i = 0; i < span.length; i++) {
      if (i < MASKED_WORDS) {
        if (span[i] === lastSpan[i]) continue;
        mask |= 1 << i;
      }
      words[next++] = lastSpan[i] = span[i];
    }
    words[at + BIRTHS.emitter] = sleeper.emitter;
    words[at + BIRTHS.first] = first;
    words[at + BIRTHS.count] = count;
    words[at + BIRTHS.lastDeath] = sleeper.lastDeath;
    words[at + BIRTHS.mask] = mask;
    chunk.length = next;
    this.hasBirths = true;
    if (sleeper.gaps && first >= 0) sleeper.gaps.births += count;
    if (sleeper.lastDeath > chunk.lastDeath) chunk.lastDeath = sleeper.lastDeath;
  }

  /** Ends each update. */
  endUpdate(): void {
    const { state } = this;
    // A pause must not fill the journal, but births in one may have children at once.
    if (this.isNoting && this.rules.isStepped && (this.hasBirths || state.time > state.previousTime))
      this.noteRow(0).words[this.row + ROW.isStepped] = 1;
    this.hasBirths = false;
    if (this.isAsleep && state.time > this.frozenUntil) this.freeFrozen();
  }

  /** Leaves the back end's particles as they are, so that a short sleep has little to catch up. */
  sleep(): void {
    this.frozenUntil = -Infinity;
    for (let i = 0; i < this.sleepers.length; i++) {
      const sleeper = this.sleepers[i];
      this.suspend(sleeper, false);
      this.frozenUntil = Math.max(this.frozenUntil, sleeper.lastDeath + sleeper.afterlife);
    }
    this.isAsleep = this.isNoting = true;
    this.isSilent = this.rules.isWhole;
  }

  /** The device has lost its particles. A replay makes them again. */
  lose(): void {
    for (const sleeper of this.sleepers) if (this.rules.isOnGpu[sleeper.emitter]) this.suspend(sleeper, true);
  }

  /** `endReplay` follows, once the replay has been run. */
  beginReplay(): Replay {
    const { state, storage } = this;
    const cursors: Cursor[] = [];
    this.dropDead();
    storage.sync();
    for (const sleeper of this.sleepers) {
      const { cursor } = sleeper;
      if (!cursor) continue;
      // A family that goes on is played whole, so that its counts are.
      if (!cursor.isFamily || cursor.lastDeath === -Infinity) cursor.deadBefore = state.time;
      sleeper.forecast();
      cursors.push(cursor);
    }
    this.presentUniforms = state.uniforms.slice();
    return new Replay(this.rules, this.chunks, cursors, state, storage);
  }

  endReplay(): void {
    this.state.uniforms.set(this.presentUniforms as Float64Array);
    this.state.revision++;
    this.storage.sync();
    this.markAwake();
  }

  /** The living have been ended, so there is nothing left to make again. */
  clear(): void {
    this.markAwake();
    while (this.chunks.length) this.retireChunk();
    this.first = this.position;
  }

  private suspend(sleeper: Sleeper, isLost: boolean): void {
    const cursor = (sleeper.cursor = sleeper.freeze());
    cursor.from = isLost ? this.first : this.position;
    if (isLost) cursor.lastDeath = -Infinity;
    sleeper.journal = this;
    sleeper.gaps?.open(this, isLost);
    this.isRowOpen = false;
  }

  private markAwake(): void {
    this.isNoting = false;
    for (let i = 0; i < this.sleepers.length; i++) {
      const sleeper = this.sleepers[i];
      const { cursor, gaps, emitter } = sleeper;
      if (cursor) {
        sleeper.refuse(cursor.refused);
        gaps?.close(this, cursor);
      }
      sleeper.cursor = undefined;
      // The children that a family's living have yet to make can be counted only from their births.
      sleeper.journal = gaps || this.rules.isOnGpu[emitter] ? this : undefined;
      if (sleeper.journal) this.isNoting = true;
    }
    this.isAsleep = this.isSilent = this.isRowOpen = false;
    this.frozenUntil = Infinity;
    while (!this.isNoting && this.chunks.length) this.retireChunk();
  }

  /** Frees the particles from before the sleep, once they are dead. */
  private freeFrozen(): void {
    this.frozenUntil = Infinity;
    if (this.dropDead()) return;
    const { isOnGpu } = this.rules;
    // A GPU counts children in their slots.
    if (this.isSilent && !this.sleepers.some(({ gaps, emitter }) => gaps && isOnGpu[emitter]))
      this.storage.release();
  }

  /** Frees the sleepers whose particles in the back end are all dead. Says whether some are left. */
  private dropDead(): boolean {
    let until = -Infinity;
    for (let i = 0; i < this.sleepers.length; i++) {
      const sleeper = this.sleepers[i];
      const { cursor } = sleeper;
      if (sleeper.afterlife > this.afterlife) this.afterlife = sleeper.afterlife;
      if (!cursor) continue;
      if (sleeper.afterlife > cursor.afterlife) cursor.afterlife = sleeper.afterlife;
      const end = cursor.lastDeath + cursor.afterlife;
      if (end >= this.state.time) until = Math.max(until, end);
      else if (end > -Infinity) sleeper.drop();
    }
    if (until > -Infinity) this.frozenUntil = until;
    return until > -Infinity;
  }

  /** Brings the last row up to date, or begins one. Gives a chunk with `room` words left after it. */
  private noteRow(room: number): Chunk {
    const { state, chunk, rules } = this;
    const isNewTime = state.time !== this.time;
    if (chunk && this.isRowOpen) {
      const { words } = chunk;
      const { watched } = rules;
      const { uniforms } = state;
      let isSame = !isNewTime || state.tick < this.rowTick + rules.rowTicks;
      if (state.revision !== this.revision) {
        for (let i = 0; i < watched.length; i++)
          if (words[this.row + ROW.words + i] !== uniforms[watched[i]]) isSame = false;
      }
      this.isRowOpen = isSame;
      if (isSame && chunk.length + room <= words.length) {
        this.time = state.time;
        this.revision = state.revision;
        words[this.row + ROW.tick] = state.tick;
        words[this.row + ROW.offset] = uniforms[UNIFORMS.offset];
        return chunk;
      }
    }
    return this.addRow(room);
  }

  private addRow(room: number): Chunk {
    const { state, rules, isRowOpen } = this;
    const { uniforms } = state;
    const { watched } = rules;
    let { chunk } = this;
    const isStepped = chunk && isRowOpen ? chunk.words[this.row + ROW.isStepped] : 0;
    if (!chunk || chunk.length + ROW.words + watched.length + room > rules.chunkWords)
      chunk = this.addChunk();
    const { words } = chunk;
    const at = (this.row = chunk.length);
    words[at + ROW.kind] = isRowOpen ? SAME_ROW : NEW_ROW;
    words[at + ROW.tick] = state.tick;
    words[at + ROW.offset] = uniforms[UNIFORMS.offset];
    words[at + ROW.isStepped] = isStepped;
    for (let i = 0; i < watched.length; i++) words[at + ROW.words + i] = uniforms[watched[i]];
    chunk.length += ROW.words + watched.length;
    if (!isRowOpen) this.rowTick = state.tick;
    this.isRowOpen = true;
    this.time = state.time;
    this.revision = state.revision;
    return chunk;
  }

  private addChunk(): Chunk {
    const { chunks, rules } = this;
    const isFrozen = this.dropDead();
    while (!isFrozen && chunks.length && chunks[0].lastDeath + this.afterlife < this.state.time)
      this.retireChunk();
    const chunk = rules.spareChunks.pop() ?? {
      words: new Float64Array(rules.chunkWords),
      start: 0,
      length: 0,
      lastDeath: 0.5,
    };
    chunk.start = this.nextStart;
    chunk.length = 0;
    chunk.lastDeath = -Infinity;
    this.nextStart += rules.chunkWords;
    this.lastSpan.fill(NaN);
    chunks.push(chunk);
    return (this.chunk = chunk);
  }

  private retireChunk(): void {
    const { sleepers, rules } = this;
    const chunk = this.chunks.shift() as Chunk;
    if (chunk === this.chunk) this.chunk = undefined;
    let isKept = false;
    for (let i = 0; i < sleepers.length; i++) if (sleepers[i].gaps?.keeps(chunk)) isKept = true;
    if (!isKept && rules.spareChunks.length < SPARE_CHUNKS) rules.spareChunks.push(chunk);
  }
}

/** Brings the back end up to date with instances of one effect that slept, or whose particles were lost. */
export function replay(journals: readonly Journal[], simulation: Simulation): void {
  simulation.flush();
  const replays = journals.map((journal) => journal.beginReplay());
  try {
    runReplays(replays, simulation);
  } finally {
    for (const journal of journals) journal.endReplay();
  }
}
