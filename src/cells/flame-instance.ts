import { UNIFORMS, SPAN } from '../plan/layout.js';
import { MAX_PARTICLES } from '../plan/limits.js';
import { keptOfBurst, keptOfStream } from '../plan/thinning.js';
import { hashText, mixBits } from '../math/hash.js';
import { INSTANT, TICK } from '../math/time.js';
import type { CellEmitterInstance, PathSegment } from '../runtime/cells.js';
import type { InstanceState } from '../runtime/instance-state.js';
import type { EmitterReading } from '../runtime/reading.js';
import { Birth } from './birth.js';
import { BirthQueue } from './birth-queue.js';
import type { Collector } from './collector.js';
import { isOnGrid, type Grid } from './grid.js';
import { Particles } from './particles.js';
import { BRANCH, subkey } from './random.js';
import { Source, type BirthSink, type Stretch } from './source.js';
import { cellOf } from './walk.js';
import type { CellPlan } from '../plan/cells.js';

/** One cell emitter of one instance: its sources, and the numbering of their births. */
export class FlameInstance implements CellEmitterInstance, BirthSink {
  dropped = 0;
  thinned = 0;
  private born = 0;
  private indices = 0;
  private readonly key: number;
  private readonly particles: Particles;
  /** The source at the instance. There is none with `from`. */
  private readonly own: Source | undefined;
  private isBurning = false;
  /** The sources of `from`, by the index of the parent particle that each follows. */
  private readonly carried = new Map<number, Source>();
  private readonly spareSources: Source[] = [];
  private readonly queue = new BirthQueue();
  private isTakingTies = false;
  private readonly emitted = new Birth();
  private readonly stretch: Stretch = { from: 0.5, to: 0.5, fromX: 0.5, fromY: 0.5, toX: 0.5, toY: 0.5 };
  private fullStreams = 0;
  private paramsRevision = -1;

  constructor(
    private readonly plan: CellPlan,
    private readonly grid: Grid,
    private readonly state: InstanceState,
  ) {
    this.key = subkey(hashText(plan.name.normalize()), state.uniforms[UNIFORMS.seed]);
    this.emitted.key = subkey(this.key, BRANCH.emitted);
    this.emitted.speed = 0;
    this.emitted.isBurst = true;
    this.particles = new Particles(plan, grid, state);
    if (!plan.isCarried) this.own = new Source(plan, grid, this).reset(subkey(this.key, BRANCH.own), 0, 0);
  }

  get makesBirths(): boolean {
    return this.own !== undefined && (this.plan.streams !== undefined || this.plan.patches.length > 0);
  }

  get hasRunOut(): boolean {
    return this.own?.hasRunOut(this.state.time) ?? true;
  }

  get bytes(): number {
    return this.particles.bytes;
  }

  get count(): number {
    return this.particles.count;
  }

  get hasLiving(): boolean {
    return this.particles.count > 0 || !this.queue.isEmpty;
  }

  get streams(): number {
    const { uniforms, paramsRevision } = this.state;
    if (this.paramsRevision !== paramsRevision) {
      this.paramsRevision = paramsRevision;
      this.fullStreams = Math.min(Math.floor(this.plan.streams?.at(uniforms, 0) ?? 0), MAX_PARTICLES);
    }
    return this.fullStreams;
  }

  get deadBefore(): number {
    return (this.state.horizon ?? this.state.time) - this.plan.longest;
  }

  advance(makesBirths: boolean): void {
    const { own, state } = this;
    this.particles.age();
    if (!own) return;
    this.isBurning = makesBirths;
    if (makesBirths) {
      if (!this.queue.isEmpty) this.admitQueued();
      if (state.moveLength > 0 || own.nextTime < state.time + INSTANT) {
        this.stretch.from = state.previousTime;
        this.stretch.to = state.time;
        this.burnOwn(own, state.moveLength > 0 ? 1 : 0);
      }
    } else {
      if (!this.queue.isEmpty) this.queue.clear();
      own.skipTo(state.time);
    }
    if (!this.hasLiving && (!makesBirths || this.hasRunOut)) this.particles.clear();
  }

  follow(segment: PathSegment): void {
    let source = this.carried.get(segment.index);
    if (!source) {
      source = this.spareSources.pop() ?? new Source(this.plan, this.grid, this);
      const number = (segment.index >>> 0) + mixBits(Math.floor(segment.index / 2 ** 32));
      source.reset(subkey(subkey(this.key, BRANCH.carried), number), segment.index, segment.birthTime);
      this.carried.set(segment.index, source);
    }
    source.burn(segment, segment.isLast);
    if (segment.isLast) this.retire(source, segment.index);
  }

  settle(): void {
    if (this.own) return;
    this.admitQueued();
    this.carried.forEach(this.retireIfLost, this);
    if (!this.hasLiving && this.carried.size === 0) this.kill();
  }

  emit(span: Float64Array, count: number, isStopped: boolean): void {
    const { own, emitted } = this;
    const now = this.state.time;
    // Scheduled births at this very time take their indices first, though they are not yet born.
    if (own && !isStopped) {
      this.isTakingTies = true;
      this.stretch.from = now;
      this.stretch.to = now + 2 * INSTANT;
      this.burnOwn(own, 0);
      this.isTakingTies = false;
    }
    for (const birth of this.queue.inOrder()) if (birth.time <= now + INSTANT) this.giveIndex(birth);

    emitted.time = now;
    emitted.x = cellOf(span[SPAN.origin]);
    emitted.y = cellOf(span[SPAN.origin + 1] * this.grid.up);
    emitted.count = count;
    emitted.index = -1;
    this.admit(emitted);
    emitted.number += count;
  }

  start(startsOver: boolean): void {
    if (startsOver) this.own?.replay(this.state.time);
    else if (this.plan.fade > 0) this.own?.relight(this.state.time);
  }

  kill(): void {
    this.isBurning = false;
    this.particles.clear();
    this.queue.clear();
    if (this.carried.size > 0) this.carried.clear();
    this.spareSources.length = 0;
  }

  read(): Promise<EmitterReading> {
    const { born, dropped } = this;
    const particles = this.particles.read();
    return Promise.resolve({ name: this.plan.name, born, dropped, nonFinite: 0, particles });
  }

  /**
   * At the exact time of a spawn, the last particles have left the first level and the next are not yet born. They
   * are drawn anyway, or the base of a flame would blink whenever a frame fell on that time.
   */
  show(collector: Collector): void {
    const { particles, own } = this;
    const { count } = particles;
    if (!own) this.carried.forEach(this.borrowBeat, this);
    else if (this.isBurning && own.nextTime <= this.state.time + INSTANT) this.borrowBeat(own);
    collector.add(particles);
    particles.truncate(count);
  }

  spawn(birth: Birth): void {
    if (this.own && !this.isTakingTies) this.admit(birth);
    else this.queue.add(birth);
  }

  tally(birth: Birth): void {
    const kept = this.keptOf(birth);
    this.indices += birth.count;
    this.born += kept;
    this.thinned += birth.count - kept;
  }

  drop(count: number): void {
    this.dropped += count;
  }

  /** Burns for the times of `stretch`. `moved` is the share of the instance's last move that falls in them. */
  private burnOwn(own: Source, moved: number): void {
    const { stretch } = this;
    const { uniforms, move } = this.state;
    stretch.toX = uniforms[UNIFORMS.origin];
    stretch.toY = uniforms[UNIFORMS.origin + 1];
    stretch.fromX = stretch.toX - move[0] * moved;
    stretch.fromY = stretch.toY - move[1] * moved;
    if (own.nextTime < stretch.from) own.skipTo(stretch.from);
    own.burn(stretch);
  }

  private borrowBeat(source: Source): void {
    const birth = source.beatAt(this.state.time);
    if (birth && isOnGrid(birth.x, birth.y)) this.particles.add(birth, this.keptOf(birth));
  }

  private retire(source: Source, parentIndex: number): void {
    this.carried.delete(parentIndex);
    this.spareSources.push(source);
  }

  /** A parent whose state stops being finite sends no last path segment, so its source is retired here. */
  private retireIfLost(source: Source, parentIndex: number): void {
    if (source.to < this.state.time - 2 * TICK) this.retire(source, parentIndex);
  }

  private admitQueued(): void {
    const births = this.queue.inOrder();
    const horizon = this.state.time - INSTANT;
    let due = 0;
    let numbered = 0;
    while (due < births.length && births[due].time < horizon) this.admit(births[due++]);
    this.queue.remove(due);
    // Of those at this very time, only patches are there yet. The others keep their place in the numbering.
    for (let i = 0; i < births.length && births[i].time < this.state.time + INSTANT; i++) {
      if (!births[i].isPatch || births[i].count === 0) continue;
      for (; numbered < i; numbered++) this.giveIndex(births[numbered]);
      this.admit(births[i]);
      births[i].count = 0;
    }
  }

  private giveIndex(birth: Birth): void {
    if (birth.index >= 0) return;
    birth.index = this.indices;
    this.indices += birth.count;
  }

  private admit(birth: Birth): void {
    if (birth.count === 0) return;
    this.giveIndex(birth);
    const kept = this.keptOf(birth);
    const made = isOnGrid(birth.x, birth.y) ? this.particles.add(birth, kept) : 0;
    this.born += made;
    this.dropped += kept - made;
    this.thinned += birth.count - kept;
  }

  /** How many of a birth's particles happen at the present `quality`. Each source has its own place in the picks. */
  private keptOf({ count, number, parentIndex, isBurst }: Birth): number {
    const quality = this.state.uniforms[UNIFORMS.quality];
    if (quality === 1) return count;
    if (isBurst) return keptOfBurst(count, quality);
    const before = number + ((parentIndex + this.key) & 0xffff);
    return keptOfStream(before + count, quality) - keptOfStream(before, quality);
  }
}
