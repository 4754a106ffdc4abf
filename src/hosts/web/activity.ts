import type { Simulation } from '../../runtime/backend.js';

/**
 * Knows whether any instance of a world is playing, with no polling: an instance releases its slot when it
 * finishes, and syncs it when it is spawned or revived.
 */
export class Activity {
  /** Called in the middle of the call that spawns or revives, so it must not call into the world. */
  onWake: (() => void) | undefined;
  private playing = 0;

  get isIdle(): boolean {
    return this.playing === 0;
  }

  watch(simulation: Simulation): Simulation {
    const createSlot = simulation.createSlot.bind(simulation);
    simulation.createSlot = (instance) => {
      const slot = createSlot(instance);
      const [sync, release] = [slot.sync.bind(slot), slot.release.bind(slot)];
      let isPlaying = false;
      slot.sync = () => {
        sync();
        if (isPlaying) return;
        isPlaying = true;
        if (this.playing++ === 0) this.onWake?.();
      };
      slot.release = () => {
        release();
        if (isPlaying) this.playing--;
        isPlaying = false;
      };
      return slot;
    };
    return simulation;
  }
}
