import { UNIFORMS } from '../../plan/layout.js';
import { familyOf, type EffectPlan, type EventType, type SubEmitterPlan } from '../../plan/plan.js';
import { TICK } from '../../math/time.js';
import type { Simulation, InstanceStorage } from '../backend.js';
import type { CellEmitter, CellEmitterInstance, PathSegment } from '../cells.js';
import type { InstanceState } from '../instance-state.js';
import type { Playable } from '../emitter-instances.js';
import { longestWith } from '../../plan/lifetime.js';

/** The descendants of one emitter, within one instance. They are played together, a tick at a time. */
export class Family {
  /** The particle emitters, the root first. */
  readonly emitters: readonly number[];
  /** The cell emitters that follow any of them, by their place in the file. */
  readonly followers = new Map<number, CellEmitterInstance>();
  /** A child's cap makes its births depend on those before, which a seek has not played. */
  readonly hasCap: boolean;
  /** Such a cap, and the numbering of a cell emitter, depend on every parent. So `quality` thins none of the root. */
  readonly needsAllRoots: boolean;
  private readonly eventTypes: readonly EventType[];

  readonly plan: EffectPlan;
  readonly simulation: Simulation;

  constructor(
    readonly effect: Playable,
    readonly root: number,
    readonly state: InstanceState,
    readonly storage: InstanceStorage,
    private readonly wants?: (type: EventType) => boolean,
  ) {
    const plan = (this.plan = effect.plan);
    this.simulation = effect.simulation;
    this.emitters = familyOf(plan, root);
    this.hasCap = this.emitters.slice(1).some((emitter) => plan.emitters[emitter].maxParticles !== undefined);
    this.eventTypes = this.emitters.flatMap((emitter) => plan.emitters[emitter].events?.types ?? []);
    const byParent = new Map<number, CellEmitterInstance[]>();
    plan.members.forEach((member, place) => {
      if (!member.cells || member.parent === undefined || !this.emitters.includes(member.parent)) return;
      const emitterInstance = (effect.cellEmitters[place] as CellEmitter).createInstance(state);
      this.followers.set(place, emitterInstance);
      byParent.set(member.parent, [...(byParent.get(member.parent) ?? []), emitterInstance]);
    });
    this.needsAllRoots = this.hasCap || this.followers.size > 0;
    for (const [parent, emitterInstances] of byParent) {
      storage.listenToPaths?.(parent, (segment: PathSegment) => {
        for (let i = 0; i < emitterInstances.length; i++) emitterInstances[i].follow(segment);
      });
    }
  }

  /** Somebody listens to its events, so no part of the present update may be skipped. */
  get isHeard(): boolean {
    return this.wants !== undefined && this.eventTypes.some(this.wants);
  }

  /** Bounds how long descendants outlive a particle of `emitter`, with the present params. */
  afterlife(emitter = this.root): number {
    const { emitters, members } = this.plan;
    const { children, events } = emitters[emitter];
    // Even a particle that dies at birth is kept for a round, in which its death is found.
    let longest = events ? TICK : 0;
    for (let i = 0; i < children.length; i++) {
      const own = longestWith(emitters[children[i]].lifetime, this.state.uniforms, UNIFORMS.params);
      longest = Math.max(longest, own + this.afterlife(children[i]));
    }
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (member.cells && member.parent === emitter) longest = Math.max(longest, member.cells.longest);
    }
    return longest;
  }

  /** How many indices of `emitter` each particle of the root owns. */
  strideOf(emitter: number): number {
    const { subEmitter } = this.plan.emitters[emitter];
    return subEmitter ? subEmitter.stride * this.strideOf(subEmitter.parent) : 1;
  }

  /** Whether the descendants of this many particles of the root can fill the cap of one of them. */
  mayFillCap(roots: number, emitter = this.root): boolean {
    return this.plan.emitters[emitter].children.some((child) => {
      const { subEmitter, maxParticles = Infinity } = this.plan.emitters[child];
      const { stride, spawnSources } = subEmitter as SubEmitterPlan;
      const most = roots * (spawnSources.some(({ unbounded }) => unbounded) ? Infinity : stride);
      return most > maxParticles || this.mayFillCap(most, child);
    });
  }

  /** Undefined where the back end cannot tell. */
  hasLiving(): boolean | undefined {
    for (let i = 0; i < this.emitters.length; i++) {
      const hasLiving = this.storage.hasLiving(this.emitters[i]);
      if (hasLiving !== false) return hasLiving;
    }
    return false;
  }

  clear(): void {
    for (const emitter of this.emitters) this.storage.clear(emitter);
  }
}
