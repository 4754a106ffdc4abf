import { cofactorOf, IDENTITY, type Vector3 } from '../../math/basis.js';
import { TICKS_PER_SECOND } from '../../math/time.js';
import { RANGES } from '../../plan/bounds.js';
import { SPAN, UNIFORMS } from '../../plan/layout.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { InstanceUniforms } from '../backend.js';
import { HELD, type BoundsProgram } from './bounds-program.js';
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

/** Before its ranges, an instance keeps when its present generation began, its lifespan, and its last basis. */
const STARTED_AT = 0;
const LIFESPAN = 1;
const LAST_BASIS = 2;
const FIRST_RANGE = 12;

/** An inverse, then its skew. */
const derived = new Float64Array(10);
const basis = IDENTITY.map(() => 0.5);

/**
 * Keeps the ranges of an instance's transform and params, for as long as a particle may show them. They come in two
 * generations, and the older goes when nothing that was born in its time can be alive.
 */
export class InstanceBounds {
  /** Each word of the ranges has that of the last generation after it. It is one array, since each is a cache miss. */
  private readonly words: number[];
  private readonly program: BoundsProgram;
  /** The state's `revision` when it was last noted. */
  private noted = -1;
  /** No generation ends before this tick, so that the update of one that stands still need not read `words`. */
  private dueTick = -1;
  private held: Float64Array | undefined;
  private isReachStale = true;
  private isBoxStale = true;
  /** The `revision` of the frustums that gave `wasSeen`. */
  private tested = -1;
  private wasSeen = true;

  constructor(
    private readonly effect: Owner,
    private readonly state: InstanceUniforms & { readonly tick: number },
  ) {
    this.program = effect.boundsProgram;
    this.words = Array<number>(FIRST_RANGE + 2 * this.program.size).fill(-Infinity);
    this.words[LIFESPAN] = effect.plan.bounds.longest;
    this.turnOver();
  }

  /** Forgets the past, as a seek does. */
  restart(): void {
    this.words.fill(-Infinity, FIRST_RANGE);
    this.dueTick = -1;
    this.turnOver();
  }

  /** Takes in the update that the state has begun. */
  advance(): void {
    const { words, state } = this;
    if (state.tick >= this.dueTick) {
      // The params may have made lives longer since the program last ran.
      if (this.held && state.time - words[STARTED_AT] > words[LIFESPAN]) this.refresh();
      for (let i = 0; i < 2; i++) if (state.time - words[STARTED_AT] > words[LIFESPAN]) this.turnOver();
      this.dueTick = Math.min((words[STARTED_AT] + words[LIFESPAN]) * TICKS_PER_SECOND - 1, 1e9) | 0;
    }
    if (this.noted === state.revision) return;
    this.note();
    for (let axis = 0; state.moveLength > 0 && axis < 3; axis++) {
      derived[0] = state.uniforms[UNIFORMS.origin + axis] - state.move[axis];
      this.include(RANGES.origin + axis, derived, 0);
    }
  }

  noteEmit(span: Float64Array, isLocal: boolean): void {
    this.note();
    this.includeAll(isLocal ? RANGES.emitOrigin : RANGES.origin, span, SPAN.origin, 3);
    if (isLocal) this.includeAll(RANGES.emitBasis, span, SPAN.basis, 9);
    else this.noteBasis(span, SPAN.basis);
    this.includeAll(RANGES.emitVelocity, span, SPAN.velocity, 3);
    this.includeAll(RANGES.params, span, SPAN.params, span.length - SPAN.params);
  }

  /** Notes a basis ahead of the state, and says whether `box` allows for it. */
  allowsBasis(source: Float64Array, at: number): boolean {
    this.noteBasis(source, at);
    return !this.isReachStale;
  }

  /** Minus the low end and the high end on each of the host's axes, then the greatest radius in units and in pixels. It leads all of `HELD`. */
  get box(): Float64Array {
    const box = this.refresh();
    if (!this.isBoxStale) return box;
    for (let side = 0; side < 6; side++) {
      const now = (side & 1 ? 1 : -1) * this.state.uniforms[UNIFORMS.origin + (side >> 1)];
      const past = Math.max(this.words[FIRST_RANGE + 2 * side], this.words[FIRST_RANGE + 2 * side + 1]);
      const end = Math.max(past + box[HELD.sides + side], now + box[HELD.localSides + side]);
      // Positions are rounded to 32 bits. With nothing to draw, the box is the instance's position.
      box[this.effect.yDown && side >> 1 === 1 ? side ^ 1 : side] =
        end === -Infinity ? now : end + 2e-7 * Math.abs(end) + 1e-5 * Math.abs(end - now);
    }
    this.isBoxStale = false;
    this.tested = -1;
    return box;
  }

  /** A size in pixels counts as that many units. */
  toBounds(): Bounds | undefined {
    const box = this.box.subarray(0, HELD.sides);
    const [min, max] = [-1, 1].map((sign, end) => [0, 2, 4].map((i) => sign * (box[i + end] + box[7])));
    return box.every(Number.isFinite) ? ({ min, max } as Bounds) : undefined;
  }

  get isSeen(): boolean {
    const { frustums } = this.effect.world;
    if (!frustums.words) return true;
    if (this.noted !== this.state.revision) this.note();
    if (this.isBoxStale || this.isReachStale || this.tested !== frustums.revision) {
      this.wasSeen = frustums.meet(this.box);
      this.tested = frustums.revision;
    }
    return this.wasSeen;
  }

  private turnOver(): void {
    const { words } = this;
    for (let at = FIRST_RANGE; at < words.length; at += 2) {
      const range = (at - FIRST_RANGE) >> 2;
      // The scheduler's own spans add nothing, and turn nothing.
      const isOfEmit = range >= RANGES.emitOrigin && range < RANGES.params;
      const usual =
        range >= RANGES.emitBasis && range < RANGES.emitVelocity ? IDENTITY[range - RANGES.emitBasis] : 0;
      words[at + 1] = words[at];
      words[at] = isOfEmit ? (at & 2 ? usual : -usual) : -Infinity;
    }
    words[STARTED_AT] = this.state.previousTime;
    words[LAST_BASIS] = NaN;
    this.noted = -1;
    this.isReachStale = true;
  }

  private note(): void {
    const { uniforms, revision } = this.state;
    const { watched, hasLocal } = this.program;
    this.noted = revision;
    if (hasLocal) this.isBoxStale = true;
    for (let i = 0; i < watched.length; i += 2) this.include(watched[i], uniforms, watched[i + 1]);
    this.noteBasis(uniforms, UNIFORMS.basis);
  }

  private noteBasis(source: Float64Array, at: number): void {
    const { words } = this;
    let i = 0;
    while (i < 9 && words[LAST_BASIS + i] === source[at + i]) i++;
    if (i > 8) return;
    for (i = 0; i < 9; i++) basis[i] = words[LAST_BASIS + i] = source[at + i];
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
    this.includeAll(RANGES.basis, source, at, 9);
    this.includeAll(RANGES.inverse, derived, 0, 10);
    // A frame that is nearly flat takes less of a push than its inverse would give.
    if (Math.abs(determinant) < 1 / 16) this.includeAll(RANGES.inverse, derived.fill(0), 0, 9);
  }

  private includeAll(range: number, source: Float64Array, at: number, count: number): void {
    for (let i = 0; i < count; i++) this.include(range + i, source, at + i);
  }

  /** It takes the place of a value, since V8 boxes a double that is passed to a call. */
  private include(range: number, source: Float64Array, at: number): void {
    const { words } = this;
    const low = FIRST_RANGE + 4 * range;
    if (-source[at] > words[low] && (words[low] = -source[at]) > words[low + 1]) this.widened(2 * range);
    if (source[at] > words[low + 2] && (words[low + 2] = source[at]) > words[low + 3])
      this.widened(2 * range + 1);
  }

  private widened(word: number): void {
    if (word < 2 * RANGES.basis) this.isBoxStale = true;
    if (this.held && this.words[FIRST_RANGE + 2 * word] > this.held[HELD.ranges + word])
      this.isReachStale = true;
  }

  private refresh(): Float64Array {
    const { words, program } = this;
    if (this.noted !== this.state.revision) this.note();
    const held = (this.held ??= new Float64Array(HELD.ranges + program.size).fill(Infinity));
    if (!this.isReachStale) return held;
    for (let i = 0; i < program.used.length; i++) {
      const word = program.used[i];
      const at = FIRST_RANGE + 2 * word;
      const end = Math.max(words[at], words[at + 1]);
      const width = end + Math.max(words[at ^ 2], words[(at ^ 2) + 1]);
      const margin = width && width / 8 + (word < 2 * RANGES.basis ? 0 : Math.abs(end) / 16);
      const spare = held[HELD.ranges + word] - end;
      if (!(spare >= 0 && spare <= 2 * margin)) held[HELD.ranges + word] = end + margin;
    }
    words[LIFESPAN] = Math.min(program.run(held), this.effect.plan.bounds.longest);
    this.dueTick = -1;
    this.isReachStale = false;
    this.isBoxStale = true;
    return held;
  }
}
