import type { Simulation } from '../../runtime/backend.js';
import type { World } from '../../runtime/world.js';

/** Knows whether any instance is playing in the world that a simulation is loaded into. */
export class Activity {
  onWake: (() => void) | undefined;
  private world: World | undefined;

  get isIdle(): boolean {
    return this.world?.isIdle ?? true;
  }

  watch(simulation: Simulation): Simulation {
    simulation.onLoad = (world) => {
      if (!this.world) world.on('wake', () => this.onWake?.());
      this.world = world;
    };
    return simulation;
  }
}
