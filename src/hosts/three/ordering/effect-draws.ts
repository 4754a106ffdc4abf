import type { Camera } from 'three';
import { EffectSubset, WorldSubset, type DrawableEffect } from '../../../backends/gpu/subset.js';
import type { EffectPlan } from '../../../plan/plan.js';
import type { Effect } from '../../../runtime/effect.js';
import type { Instance } from '../../../runtime/instance.js';
import type { World } from '../../../runtime/world.js';

/** What decides which instances of an effect may share a draw, in which all of one emitter comes before the next. */
export interface Traits {
  readonly hasOpaque: boolean;
  readonly hasBlended: boolean;
  readonly onlyAdds: boolean;
  readonly hasSorted: boolean;
  readonly distorts: boolean;
  /** Its instances blend rightly in one draw that has them in order: it has one emitter to blend, or sorts them all. */
  readonly mayOverlap: boolean;
}

function traitsOf({ order, emitters }: EffectPlan): Traits {
  const draws = order.flatMap((member) =>
    member.cells ? { blend: 'alpha', sort: 'none' } : (emitters[member.emitter].draw ?? []),
  );
  const blended = draws.filter(({ blend }) => blend !== 'opaque');
  const sorted = blended.filter(({ sort }) => sort === 'depth');
  return {
    hasOpaque: blended.length < draws.length,
    hasBlended: blended.length > 0,
    onlyAdds: blended.every(({ blend }) => blend === 'add'),
    hasSorted: sorted.length > 0,
    distorts: blended.some(({ blend }) => blend === 'distort'),
    mayOverlap: (blended.length === 1 && blended[0].sort !== 'newest') || sorted.length === blended.length,
  };
}

/** Instances of one effect that are drawn together. */
export class Draw extends EffectSubset {
  /** Its place among the draws and the transparent objects, and how many of those objects come before it. */
  level = 0;
  turn = 0;
  /** The view's z of its nearest end. */
  front = 0.5;
  /** Some of its instances overlap, so they have to keep this order. */
  isOrdered = false;
  private count = 0;

  constructor(readonly owner: EffectDraws) {
    super(owner.effect, []);
  }

  begin(level: number, turn: number, isOpaque: boolean): this {
    this.level = level;
    this.turn = turn;
    this.isOpaque = isOpaque;
    this.front = -Infinity;
    this.isOrdered = false;
    this.count = 0;
    return this;
  }

  add(instance: Instance): void {
    (this.chosen as Instance[])[this.count++] = instance;
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  end(): void {
    (this.chosen as Instance[]).length = this.count;
  }
}

/** The draws of one effect for one camera. */
export class EffectDraws {
  readonly traits: Traits;
  /** Takes the opaque emitters of all instances, before anything is blended. */
  readonly opaque: Draw;
  /** Takes the emitters that distort, of all instances. */
  readonly distortion: Draw;
  /** The first `count` are in use, and their levels rise. */
  private readonly draws: Draw[] = [];
  private count = 0;
  /** Its layer's place in the sequence. */
  layer = 0;
  isLight = false;
  /** Which of its emitters the present plan draws. */
  takesOpaque = false;
  takesBlended = false;
  /** Every instance that is on the screen is in a draw. */
  isComplete = true;

  constructor(readonly effect: Effect) {
    this.traits = traitsOf(effect.plan);
    this.opaque = new Draw(this);
    this.distortion = new Draw(this);
  }

  begin(layer: number, writesDepth: boolean): void {
    this.layer = layer;
    this.isLight = this.traits.onlyAdds && !writesDepth;
    this.isComplete = true;
    this.count = 0;
    this.opaque.begin(0, 0, true);
    this.distortion.begin(0, 0, false);
  }

  /** The earliest draw that can take instances which lie over the level `floor`, and reach back to `back`. */
  find(floor: number, back: number): Draw | undefined {
    const { draws, traits } = this;
    let found: Draw | undefined;
    for (let i = this.count - 1; i >= 0 && draws[i].level >= floor; i--) {
      const draw = draws[i];
      // Where they run into each other, it matters more that their particles are sorted together.
      if (draw.level > floor || traits.mayOverlap || (traits.hasSorted && back < draw.front)) found = draw;
    }
    if (found?.level === floor) found.isOrdered = true;
    return found;
  }

  open(level: number, turn: number): Draw {
    return (this.draws[this.count++] ??= new Draw(this)).begin(level, turn, false);
  }

  /** Lets go of the instances of earlier frames. */
  end(): void {
    this.opaque.end();
    this.distortion.end();
    for (let i = 0; i < this.draws.length; i++)
      (i < this.count ? this.draws[i] : this.draws[i].begin(0, 0, false)).end();
  }

  /** The effect itself where that gives the same picture, since the GPU has its instances listed already. */
  drawableOf(draw: Draw): DrawableEffect {
    if (draw === this.opaque) return this.traits.hasBlended || !this.isComplete ? draw : this.effect;
    const isWhole = this.count === 1 && this.isComplete && !draw.isOrdered && !this.traits.hasOpaque;
    return isWhole ? this.effect : draw;
  }
}

/** What one call of a back end's `draw` takes: each effect at most once. */
export class DrawList extends WorldSubset {
  readonly drawables: DrawableEffect[] = [];
  /** Which emitters are drawn. Opaque ones come before the scene is whole and cannot read it, nor can a pass such as a mask. */
  part: 'opaque' | 'blended' | 'distortion' = 'blended';
  /** With the camera, it tells which draws may share a copy of the scene. A renderer that does not sort gives none. */
  render: number | undefined;
  camera: Camera | undefined;

  constructor(world: World) {
    super(world, []);
  }

  override get effects(): DrawableEffect[] {
    return this.drawables;
  }
}
