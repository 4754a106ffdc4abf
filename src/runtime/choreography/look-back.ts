import { HOUR, TICKS_PER_SECOND } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import { longestWith } from '../../plan/lifetime.js';
import type { EffectPlan, EmitterPlan } from '../../plan/plan.js';
import type { FamilyRoot } from '../children/family-root.js';
import type { Instance } from '../instance.js';
import type { Tracks } from './tracks.js';

/** Bounds the seconds from a birth to the death of its last descendant, with the params from `words[start]` on. */
export function longestFamilyLife(plan: EffectPlan, words: ArrayLike<number>, start: number): number {
  const lifeOf = ({ lifetime, children }: EmitterPlan): number =>
    longestWith(lifetime, words, start) +
    Math.max(0, ...children.map((child) => lifeOf(plan.emitters[child])));
  const ofCells = Math.max(0, ...plan.members.map(({ cells }) => cells?.longest ?? 0));
  return ofCells + Math.max(0, ...plan.emitters.map((own) => (own.subEmitter ? 0 : lifeOf(own))));
}

/** How far back the births lie that bear on the present, while tracks may change the lifetimes. */
export class LookBack {
  /** Of any family, up to the latest time that `leadUpTo` has had. */
  longest: number;
  private readonly uniforms: Float64Array;
  private tick: number;

  constructor(
    private readonly instance: Instance,
    private readonly tracks: Tracks,
    from: number,
  ) {
    this.uniforms = instance.state.uniforms.slice();
    this.tick = Math.floor(from * TICKS_PER_SECOND);
    this.longest = this.lifeAt(from);
  }

  /** The seconds before `end` in which even the dead have to be played, since their own lifetimes do not tell all. */
  leadUpTo(end: number): number {
    const { emitters } = this.instance.effect.plan;
    const living = this.tracks.params.length ? emitters.filter(({ lifetime }) => lifetime.bound) : [];
    for (; living.length && this.tick <= end * TICKS_PER_SECOND; this.tick++)
      this.longest = Math.max(this.longest, this.lifeAt((this.tick + 0.5) / TICKS_PER_SECOND));
    // A full cap never forgets, so only a bound ends the cost of a far seek.
    if (this.mayFillChildCap()) return HOUR;
    // A child's lifetime is not known when its parent is born.
    return living.some(({ subEmitter }) => subEmitter) ? this.longest : 0;
  }

  private lifeAt(time: number): number {
    const { instance, uniforms } = this;
    for (const track of this.tracks.params) {
      track.sample(time - instance.prewarm, track.present);
      uniforms.set(track.present, track.word);
    }
    return longestFamilyLife(instance.effect.plan, uniforms, UNIFORMS.params);
  }

  private mayFillChildCap(): boolean {
    return this.instance.emitterInstances.some((emitterInstance) => {
      const { family, scheduler, emitter } = emitterInstance as Partial<FamilyRoot>;
      if (!family?.hasCap || !scheduler) return false;
      const { rate, perDistance, bursts } = family.plan.emitters[emitter as number].schedule;
      const readsParams = rate?.readsParams || bursts.some(({ count }) => count.readsParams);
      const isUnbounded = perDistance || (readsParams && this.tracks.params.length);
      return family.mayFillCap(isUnbounded ? Infinity : scheduler.mostWithin(this.longest));
    });
  }
}
