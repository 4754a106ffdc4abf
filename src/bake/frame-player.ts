import type { CpuSimulation } from '../backends/cpu/simulation.js';
import { INSTANT } from '../math/time.js';
import type { CellBatch } from '../runtime/cells.js';
import type { Effect } from '../runtime/effect.js';
import type { Instance } from '../runtime/instance.js';
import { worldOf } from '../runtime/world.js';
import type { SpriteBatch } from '../render/batches.js';
import { applyChoreography } from './choreography/apply.js';
import { joinCopies } from './loop/ribbons.js';
import type { Settings } from './settings.js';
import type { Part } from './parts.js';

/** The parts of a job are drawn as one effect, though each has its own world. */
const ONE_EFFECT = {};

/** Plays one part of a bake job, in a world of its own. */
export class FramePlayer {
  private readonly instances: Instance[];

  constructor(
    readonly effect: Effect,
    private readonly part: Part,
    { seed, params, start, choreography }: Settings,
  ) {
    this.instances = part.ages.map(() => worldOf(effect).spawn(effect, { seed, params, prewarm: 0 }));
    // A loop's copies are whole periods apart, so one origin of time serves all, and they round alike.
    for (const instance of this.instances)
      applyChoreography(instance, choreography, part.ages[part.ages.length - 1] - start);
    for (const linker of (effect.simulation as CpuSimulation).linkers ?? [])
      if (linker) linker.joinsInstances = true;
  }

  seek(time: number): void {
    this.instances.forEach((instance, i) => {
      // After a stop a seek starts over, so its rounding does not depend on the frames that this player has had.
      instance.stop();
      const age = this.part.ages[i] + time;
      instance.seek(Math.max(0, age));
      // Its first bursts are not due yet.
      if (age < -INSTANT) instance.stop();
    });
  }

  update(dt: number): void {
    worldOf(this.effect).update(dt);
  }

  sprites(): readonly SpriteBatch[] {
    const batches = worldOf(this.effect).sprites();
    for (const batch of batches) {
      if (batch.drawing?.depthGroup) batch.drawing.depthGroup = ONE_EFFECT;
      if (this.part.ribbons?.includes(batch.emitter)) joinCopies(batch, this.countsOf(batch.emitter));
    }
    return batches;
  }

  cells(): readonly CellBatch[] {
    return worldOf(this.effect).cells();
  }

  dispose(): void {
    for (const instance of this.instances) instance.dispose();
  }

  private countsOf(emitter: string): number[] {
    const place = this.effect.plan.emitters.findIndex(({ name }) => name === emitter);
    return this.instances.map(({ isFinished, storage }) => (isFinished ? 0 : storage.count(place)));
  }
}
