import { UNIFORMS } from '../../plan/layout.js';
import { InstanceState } from '../instance-state.js';
import type { Chunk } from '../sleep/entries.js';
import type { Journal } from '../sleep/journal.js';
import { Cursor } from '../sleep/cursor.js';
import { Replay, runReplays } from '../sleep/replay.js';
import type { Family } from './family.js';

/** The old chunks that are kept: by one instance, and by all of an effect. Counts for the rest are in proportion. */
const MOST_CHUNKS = 256;
const MOST_CHUNKS_IN_ALL = 2048;
/** How many of its first an instance keeps on a GPU, whose counts go with a lost device. */
const FIRST_CHUNKS = 32;
const MOST_GAPS = 64;
const COUNTS = ['born', 'dropped', 'nonFinite'] as const;

type Tally = Record<(typeof COUNTS)[number], number>;

/** A sleep that outlasted the particles from before it, or whose replay was abridged. Its places are positions in the journal. */
interface Gap {
  /** The first births that were alive when it began. */
  readonly start: number;
  readonly from: number;
  /** The first births that were played on waking. */
  readonly to: number;
  readonly end: number;
  /** Of the root, between `from` and `to`. */
  readonly births: number;
  /** If the replay was abridged: the root's births that it played, from `to` on. */
  readonly abridged: number;
  readonly afterlife: number;
  /** The instance at its end. */
  readonly uniforms: Float64Array;
}

/** What a scratch instance came to, for each emitter of the family. */
interface Outcome {
  readonly births: number;
  readonly dropped: number[];
  readonly tallies: Promise<Tally[]>;
}

/**
 * The children that lived and died while a family slept. Only playing their parents can count them, and only a
 * reading asks, so that is left until one does.
 */
export class Gaps {
  /** The root's births that the journal has noted. */
  births = 0;
  /** For each emitter of the family, what the gaps that were played add to its counts. */
  private tallies: Tally[] = [];
  private knownDropped: number[] = [];
  private settling = Promise.resolve();
  private waiting: Gap[] = [];
  private chunks: Chunk[] = [];
  private journal: Journal | undefined;
  /** Births of the root whose entries are gone. */
  private unknown = 0;
  /** Some entries of a gap have been let go. */
  private isEstimate = false;
  /** Of the sleep in progress. */
  private sleep: { start: number; births: number; holdsAny: boolean } | undefined;

  constructor(
    private readonly family: Family,
    private readonly root: { readonly lastDeath: number; readonly afterlife: number },
  ) {}

  open(journal: Journal, isLost: boolean): void {
    this.journal = journal;
    if (isLost) [this.tallies, this.knownDropped, this.waiting, this.unknown] = [[], [], [], 0];
    this.sleep = {
      start: isLost ? journal.first : (journal.chunks[0]?.start ?? journal.position),
      births: isLost ? 0 : this.births,
      holdsAny: this.root.lastDeath > -Infinity,
    };
  }

  /** Whether a replay may leave the counting of children to this. A short sleep must not use up what keeps it exact. */
  canCount(cursor: Cursor): boolean {
    if (!this.sleep || this.family.effect.sleepRules.mayDropChildren) return false;
    // Such a sleep leaves a gap in any case.
    if (cursor.lastDeath === -Infinity && (this.sleep.holdsAny || this.chunks.length)) return true;
    const chunks = this.chunks.length + (this.journal as Journal).chunks.length;
    return this.isEstimate || (this.waiting.length < MOST_GAPS / 2 && chunks < this.mostChunks);
  }

  private get mostChunks(): number {
    return Math.min(MOST_CHUNKS - 1, MOST_CHUNKS_IN_ALL / this.family.effect.instances.length);
  }

  close({ position: end }: Journal, cursor: Cursor): void {
    const { sleep } = this;
    this.sleep = undefined;
    // A replay that went on from the old particles has left nothing out.
    const { isAbridged } = cursor;
    if (!sleep || (!isAbridged && cursor.deadBefore === -Infinity && cursor.lastDeath > -Infinity)) return;
    const abridged = isAbridged ? cursor.played : 0;
    const births = this.births - sleep.births - cursor.played;
    if (this.waiting.length >= MOST_GAPS) this.unknown += births + abridged;
    else if (births || abridged || sleep.holdsAny) {
      const { from, afterlife } = cursor;
      const uniforms = this.family.state.uniforms.slice();
      const to = Math.min(cursor.firstPlayed, end);
      this.waiting.push({ start: sleep.start, from, to, end, births, abridged, afterlife, uniforms });
    }
  }

  /** Is offered each chunk that the journal is done with. */
  keeps(chunk: Chunk): boolean {
    const { effect, root } = this.family;
    const isWanted =
      this.sleep !== undefined ||
      chunk.start < (this.waiting.at(-1)?.end ?? 0) ||
      (effect.sleepRules.isOnGpu[root] && chunk.start < FIRST_CHUNKS * chunk.words.length);
    const isKept = isWanted && this.chunks.length <= this.mostChunks;
    if (isKept) this.chunks.push(chunk);
    else if (chunk.start < (this.waiting.at(-1)?.end ?? 0)) this.isEstimate = true;
    return isKept;
  }

  /** As far as the gaps have been played. */
  droppedOf(emitter: number): number {
    return Math.round(this.knownDropped[this.family.emitters.indexOf(emitter)] ?? 0);
  }

  async tallyOf(emitter: number): Promise<Tally | undefined> {
    this.settle();
    await this.settling;
    const tally = this.tallies[this.family.emitters.indexOf(emitter)];
    if (tally) for (const key of COUNTS) tally[key] = Math.round(tally[key]);
    return tally;
  }

  /** Plays the gaps. Each adds what its parents came to by its end, less what they had when it began. */
  settle(): void {
    const { journal } = this;
    if (!journal || this.waiting.length === 0 || this.family.effect.isDisposed) return;
    const chunks = [...this.chunks, ...journal.chunks];
    const samples: Outcome[] = [];
    for (const gap of this.waiting) {
      const before = this.play(chunks, gap, gap.from, gap.from);
      const after = this.play(chunks, gap, gap.to, gap.end, before.births + gap.births);
      this.add(after, 1);
      this.unknown += gap.births - after.births;
      samples.push(after);
      const rest = gap.abridged
        ? this.play(chunks, { ...gap, start: gap.to }, gap.end, gap.end, Infinity)
        : undefined;
      // Without its end, the children that were still to come then are taken to be as many as at its start.
      if (rest && rest.births < gap.abridged) {
        this.unknown += gap.abridged;
        continue;
      }
      if (rest) this.add(rest, 1);
      this.add(before, -1);
      this.unknown += before.births;
    }
    if (this.unknown && samples.every(({ births }) => births === 0)) {
      const gap = this.waiting[0];
      samples.push(this.play(chunks, { ...gap, uniforms: this.family.state.uniforms }, Infinity, Infinity));
    }
    const sampled = samples.reduce((sum, { births }) => sum + births, 0);
    if (this.unknown && sampled) for (const sample of samples) this.add(sample, this.unknown / sampled);
    this.unknown = 0;
    this.waiting = [];
    const { isOnGpu, chunkWords } = journal.rules;
    const kept = isOnGpu[this.family.root] ? FIRST_CHUNKS * chunkWords : 0;
    this.chunks = this.chunks.filter(({ start }) => start < kept || start >= (this.sleep?.start ?? Infinity));
  }

  private add({ dropped, tallies: reading }: Outcome, weight: number): void {
    const { tallies, knownDropped } = this;
    dropped.forEach((count, i) => (knownDropped[i] = (knownDropped[i] ?? 0) + count * weight));
    this.settling = Promise.all([reading, this.settling]).then(([read]) =>
      read.forEach((tally, i) => {
        tallies[i] ??= { born: 0, dropped: 0, nonFinite: 0 };
        for (const key of COUNTS) tallies[i][key] += tally[key] * weight;
        // A GPU tells only now.
        knownDropped[i] += (tally.dropped - dropped[i]) * weight;
      }),
    );
  }

  /** Plays the births before `to` up to `end`, in a scratch copy of the instance. */
  private play(chunks: readonly Chunk[], gap: Gap, to: number, end: number, expected = 0): Outcome {
    const { plan, root, simulation, emitters, effect } = this.family;
    const state = new InstanceState(0, plan.paramWords);
    state.write(0, gap.uniforms);
    state.usesSharedParams = false;
    const storage = simulation.createStorage(state);
    storage.sync();
    const cursor = new Cursor(root, true, true);
    Object.assign(cursor, { from: gap.start, to, afterlife: gap.afterlife });
    storage.forecast?.(root, () => 0, gap.afterlife);
    runReplays([new Replay(effect.sleepRules, chunks, [cursor], state, storage, end)], simulation);
    // The rows for the rest of their lives may be gone too.
    const lastTick = Math.min(cursor.lastTick, gap.uniforms[UNIFORMS.tick]);
    if (cursor.played < expected && cursor.openTick <= lastTick) {
      state.write(0, gap.uniforms);
      storage.sync();
      storage.step(root, cursor.openTick, lastTick);
      simulation.flush();
    }
    const dropped = emitters.map((emitter) => storage.droppedChildren(emitter, true));
    const tallies = Promise.all(emitters.map((emitter) => storage.read(emitter)));
    storage.release();
    storage.discard?.();
    return { births: cursor.played, dropped, tallies };
  }
}
