import { ROW } from '../../plan/layout.js';
import { familyOf, type EffectPlan, type EventType } from '../../plan/plan.js';
import { TICK } from '../../math/time.js';
import type { Simulation, Slot } from '../backend.js';
import type { CellEmitter, CellTrack, Leg } from '../cells.js';
import type { InstanceState } from '../instance-state.js';

/** The descendants of one emitter, within one instance. They are played together, a tick at a time. */
export class Family {
  /** The particle emitters, the root first. */
  readonly emitters: readonly number[];
  /** The cell emitters that follow any of them, by their place in the file. */
  readonly followers = new Map<number, CellTrack>();
  /** A child's cap makes its births depend on those before, which a seek has not played. */
  readonly hasCap: boolean;
  private readonly eventTypes: readonly EventType[];

  constructor(
    readonly plan: EffectPlan,
    readonly root: number,
    readonly simulation: Simulation,
    readonly state: InstanceState,
    readonly slot: Slot,
    private readonly wants?: (type: EventType) => boolean,
  ) {
    this.emitters = familyOf(plan, root);
    this.hasCap = this.emitters.slice(1).some((emitter) => plan.emitters[emitter].maxParticles !== undefined);
    this.eventTypes = this.emitters.flatMap((emitter) => plan.emitters[emitter].events?.types ?? []);
    const byCarrier = new Map<number, CellTrack[]>();
    plan.members.forEach((member, place) => {
      if (!member.cells || member.carrier === undefined || !this.emitters.includes(member.carrier)) return;
      const track = (member.cells as CellEmitter).createTrack(state);
      this.followers.set(place, track);
      byCarrier.set(member.carrier, [...(byCarrier.get(member.carrier) ?? []), track]);
    });
    for (const [carrier, tracks] of byCarrier) {
      slot.watchLegs?.(carrier, (leg: Leg) => {
        for (let i = 0; i < tracks.length; i++) tracks[i].follow(leg);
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
    const ofChildren = emitters[emitter].children.map(
      (child) => emitters[child].lifetime.longestWith(this.state.row, ROW.params) + this.afterlife(child),
    );
    const ofCells = members.map((member) =>
      member.cells && member.carrier === emitter ? member.cells.longest : 0,
    );
    // Even a particle that dies at birth is kept for a round, in which its death is found.
    return Math.max(emitters[emitter].events ? TICK : 0, ...ofChildren, ...ofCells);
  }

  /** How many indices of `emitter` each particle of the root owns. */
  strideOf(emitter: number): number {
    const { lineage } = this.plan.emitters[emitter];
    return lineage ? lineage.stride * this.strideOf(lineage.parent) : 1;
  }

  /** Undefined where the back end cannot tell. */
  hasLiving(): boolean | undefined {
    for (let i = 0; i < this.emitters.length; i++) {
      const hasLiving = this.slot.hasLiving(this.emitters[i]);
      if (hasLiving !== false) return hasLiving;
    }
    return false;
  }

  clear(): void {
    for (const emitter of this.emitters) this.slot.clear(emitter);
  }
}
