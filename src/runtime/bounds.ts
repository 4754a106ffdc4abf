import { cofactorOf, IDENTITY, type Vector3 } from '../math/basis.js';
import { RANGES } from '../plan/bounds.js';
import { SPAN, UNIFORMS } from '../plan/layout.js';
import type { EffectPlan } from '../plan/plan.js';
import type { InstanceUniforms } from './backend.js';
import { LOCAL_SIDES, RADII, REACH_WORDS, type BoundsProgram } from './bounds-program.js';
import type { Frustums } from './frustums.js';

/** A box along the world's axes. */
export interface Bounds {
  readonly min: Vector3;
  readonly max: Vector3;
}

/** What an instance's bounds need of its `Effect`. */
interface Owner {
  readonly plan: EffectPlan;
  readonly yDown: boolean;
  readonly boundsProgram: BoundsProgram;
  readonly world: { readonly frustums: Frustums };
}

/** What only an instance that is asked for its bounds has. */
interface Held {
  /** A little wider than the instance's, so that a value that drifts seldom makes the program run. */
  readonly ranges: Float64Array;
  readonly reach: Float64Array;
  /** As `Frustums.meet` takes it. */
  readonly box: Float64Array;
}

/**
 * Keeps the ranges of an instance's transform and params, for as long as a particle may show them. They come in two
 * generations, and the older goes when nothing that was born in its time can be alive.
 */
export class InstanceBounds {
  /** The present generation, then the last. */
  private readonly ranges: Float64Array;
  private readonly size: number;
  private startedAt = 0;
  private notedAt = 0;
  private lifespan: number;
  /** The state's `revision` when it was last noted, when `box` was last worked out, and when `isSeen` was. */
  private noted = -1;
  private boxed = -1;
  private tested = -1;
  /** The basis whose inverse was last noted. */
  private readonly basis = IDENTITY.map(() => NaN);
  private held: Held | undefined;
  private isStale = true;
  private frustumsRevision = -1;
  private wasSeen = true;

  constructor(
    private readonly effect: Owner,
    private readonly state: InstanceUniforms,
  ) {
    this.size = 2 * (RANGES.params + effect.plan.paramWords);
    this.ranges = new Float64Array(2 * this.size);
    this.lifespan = effect.plan.bounds.longest;
    this.restart();
  }

  /** Forgets the past, as a seek does. */
  restart(): void {
    this.ranges.fill(-Infinity);
    this.notedAt = 0;
    this.turnOver();
  }

  /** Takes in the update that the state has begun. */
  advance(): void {
    const { time, moveLength, move, uniforms } = this.state;
    for (let i = 0; i < 2 && time - this.startedAt > this.lifespan; i++) {
      // The params may have made lives longer since the program last ran.
      if (this.held && !i) this.refresh();
      if (time - this.startedAt > this.lifespan) this.turnOver();
    }
    this.note();
    for (let axis = 0; moveLength > 0 && axis < 3; axis++) {
      const from = uniforms[UNIFORMS.origin + axis] - move[axis];
      if (-from > this.ranges[2 * axis] || from > this.ranges[2 * axis + 1]) this.include(axis, [from], 0, 1);
    }
    this.notedAt = time;
  }

  noteEmit(span: Float64Array, isLocal: boolean): void {
    this.note();
    this.notedAt = this.state.time;
    this.include(isLocal ? RANGES.emitOrigin : RANGES.origin, span, SPAN.origin, 3);
    if (isLocal) this.include(RANGES.emitBasis, span, SPAN.basis, 9);
    else this.noteBasis(span, SPAN.basis);
    this.include(RANGES.emitVelocity, span, SPAN.velocity, 3);
    this.include(RANGES.params, span, SPAN.params, span.length - SPAN.params);
  }

  /** Minus the low end and the high end on each of the host's axes, then the greatest radius in units and in pixels. */
  get box(): Float64Array {
    const { revision, uniforms } = this.state;
    if (this.held && this.boxed === revision) return this.held.box;
    const { ranges, size } = this;
    const { box, reach } = this.refresh();
    for (let side = 0; side < 6; side++) {
      const now = (side & 1 ? 1 : -1) * uniforms[UNIFORMS.origin + (side >> 1)];
      const past = Math.max(ranges[side], ranges[size + side]);
      const end = Math.max(past + reach[side], now + reach[LOCAL_SIDES + side]);
      // Positions are rounded to 32 bits. With nothing to draw, the box is the instance's position.
      box[this.effect.yDown && side >> 1 === 1 ? side ^ 1 : side] =
        end === -Infinity ? now : end + 2e-7 * Math.abs(end) + 1e-5 * Math.abs(end - now);
    }
    box[6] = reach[RADII];
    box[7] = reach[RADII + 1];
    this.boxed = revision;
    this.tested = -1;
    return box;
  }

  /** A size in pixels counts as that many units. */
  toBounds(): Bounds | undefined {
    const { box } = this;
    const [min, max] = [-1, 1].map((sign, end) => [0, 2, 4].map((i) => sign * (box[i + end] + box[7])));
    return box.every(Number.isFinite) ? ({ min, max } as Bounds) : undefined;
  }

  get isSeen(): boolean {
    const { frustums } = this.effect.world;
    if (!frustums.words) return true;
    const { box } = this;
    if (this.tested < 0 || this.frustumsRevision !== frustums.revision) {
      const isBounded = box[0] + box[1] + box[2] + box[3] + box[4] + box[5] + box[7] < Infinity;
      this.wasSeen = isBounded ? frustums.meet(box) : frustums.words.length > 0;
      this.frustumsRevision = frustums.revision;
      this.tested = this.boxed;
    }
    return this.wasSeen;
  }

  private turnOver(): void {
    this.ranges.copyWithin(this.size, 0, this.size).fill(-Infinity, 0, this.size);
    this.startedAt = this.notedAt;
    this.noted = this.boxed = -1;
    this.basis[0] = NaN;
    this.isStale = true;
    // What the scheduler's own spans have.
    this.ranges.fill(0, 2 * RANGES.emitOrigin, 2 * RANGES.params);
    for (let i = 0; i < 9; i += 4) {
      this.ranges[2 * (RANGES.emitBasis + i)] = -1;
      this.ranges[2 * (RANGES.emitBasis + i) + 1] = 1;
    }
  }

  private note(): void {
    const { uniforms, revision } = this.state;
    if (this.noted === revision) return;
    this.noted = revision;
    this.include(RANGES.origin, uniforms, UNIFORMS.origin, 3);
    this.include(RANGES.scale, uniforms, UNIFORMS.scale, 4);
    this.include(RANGES.params, uniforms, UNIFORMS.params, uniforms.length - UNIFORMS.params);
    this.noteBasis(uniforms, UNIFORMS.basis);
  }

  private noteBasis(words: Float64Array, at: number): void {
    const { basis } = this;
    let i = 0;
    while (i < 9 && basis[i] === words[at + i]) i++;
    if (i > 8) return;
    for (i = 0; i < 9; i++) basis[i] = words[at + i];
    derived[9] = 0;
    for (i = 0; i < 9; i++) {
      const a = 3 * (i % 3);
      const b = i - (i % 3);
      derived[i] = cofactorOf(basis, b / 3, i % 3);
      if (a <= b)
        derived[9] += Math.abs(
          basis[a] * basis[b] + basis[a + 1] * basis[b + 1] + basis[a + 2] * basis[b + 2] - IDENTITY[i],
        );
    }
    const determinant = basis[0] * derived[0] + basis[3] * derived[1] + basis[6] * derived[2];
    for (i = 0; i < 9; i++) derived[i] /= determinant;
    this.include(RANGES.basis, words, at, 9);
    this.include(RANGES.inverse, derived, 0, 10);
    // A frame that is nearly flat takes less of a push than its inverse would give.
    if (Math.abs(determinant) < 1 / 16) this.include(RANGES.inverse, derived.fill(0), 0, 9);
  }

  private include(range: number, words: ArrayLike<number>, at: number, count: number): void {
    const { ranges } = this;
    for (let i = 0; i < 2 * count; i++) {
      const end = i & 1 ? words[at + (i >> 1)] : -words[at + (i >> 1)];
      const word = 2 * range + i;
      if (end <= ranges[word]) continue;
      ranges[word] = end;
      this.boxed = -1;
      if (this.held && end > this.held.ranges[word]) this.isStale = true;
    }
  }

  private refresh(): Held {
    const { ranges, size } = this;
    this.note();
    const held = (this.held ??= {
      ranges: new Float64Array(size).fill(-Infinity),
      reach: new Float64Array(REACH_WORDS),
      box: new Float64Array(8),
    });
    if (!this.isStale) return held;
    const program = this.effect.boundsProgram;
    for (let word = 0; word < size; word++) {
      const range = word >> 1;
      const end = Math.max(ranges[word], ranges[size + word]);
      const width = end + Math.max(ranges[word ^ 1], ranges[size + (word ^ 1)]);
      const margin = width && width / 8 + (range < RANGES.basis ? 0 : Math.abs(end) / 16);
      const spare = held.ranges[word] - end;
      const isUsed = program.reads[word] || (range >= RANGES.basis && range <= RANGES.scale);
      if (!isUsed) held.ranges[word] = Infinity;
      else if (!(spare >= 0 && spare <= 2 * margin)) held.ranges[word] = end + margin;
    }
    this.lifespan = Math.min(program.run(held.ranges, held.reach), this.effect.plan.bounds.longest);
    this.isStale = false;
    return held;
  }
}

/** The inverse of a basis, then its skew. */
const derived = new Float64Array(10);
