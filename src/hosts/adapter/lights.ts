import { collectLights } from '../../backends/cpu/output/lights.js';
import { TICK } from '../../math/time.js';
import { RANGES } from '../../plan/bounds.js';
import { LIGHT } from '../../plan/light-outputs.js';
import { isConstant } from '../../plan/program.js';
import { HELD } from '../../runtime/culling/bounds-program.js';
import type { Effect } from '../../runtime/effect.js';
import type { CullingCamera } from '../../runtime/culling/frustums.js';
import { Slots } from '../../runtime/lights/slots.js';
import { SOURCE, Sources } from '../../runtime/lights/sources.js';
import { Viewers } from '../../runtime/lights/viewers.js';
import { checkCamera } from './cameras.js';
import type { FollowingInstance } from './instance.js';
import { checkLightCount, DEFAULT_LIGHTS } from './light-count.js';
import { FollowingWorld } from './world.js';

/** A point light, in the world's coordinates. */
export interface ParticleLight {
  readonly position: [number, number, number];
  /** Linear sRGB. */
  readonly color: [number, number, number];
  /** In candela. It is 0 while no particle has this light. */
  intensity: number;
  /** The distance at which it has faded to nothing. */
  range: number;
}

/** An instance's box, and then how far its lights reach out of it. */
const reach = new Float64Array(7);

/** A fixed number of point lights, which go to the particles with `light` that matter most to the cameras. */
export class LightPool {
  private readonly lights: ParticleLight[];
  private readonly particles = new Sources();
  private readonly viewers = new Viewers();
  private readonly slots: Slots;
  /** The world's, at the last call. */
  private lastTime = -Infinity;

  /** @internal */
  constructor(
    private readonly world: FollowingWorld,
    count: number,
  ) {
    this.slots = new Slots(count, this.particles, this.viewers);
    this.lights = Array.from({ length: count }, () => ({
      position: [0.5, 0, 0],
      color: [0.5, 0, 0],
      intensity: 0.5,
      range: 0.5,
    }));
  }

  /**
   * Call it after `update`, before each draw of the scene. `key` tells this camera from the others, which share the
   * lights with it. The list always has the same length, and is reused by the next call.
   */
  lightsFor(camera: CullingCamera, key?: unknown): readonly Readonly<ParticleLight>[] {
    const { world, slots, lights } = this;
    world.callbacks.checkOutside('lightsFor');
    checkCamera('lightsFor', camera);
    // A camera may move through a paused world, and its hand-overs must still end.
    const isPaused = this.viewers.see(camera, key, world);
    slots.elapsed = isPaused ? TICK : world.time - this.lastTime;
    this.lastTime = world.time;
    this.particles.end = 0;
    for (let i = 0; i < world.effects.length; i++) this.collect(world.effects[i]);
    slots.assign();

    const { words, gains } = slots;
    for (let slot = 0, at = 0; slot < lights.length; slot++, at += SOURCE.words) {
      const light = lights[slot];
      light.intensity = words[at + SOURCE.flux] && words[at + SOURCE.intensity] * gains[slot];
      light.range = words[at + SOURCE.range];
      for (let i = 0; i < 3; i++) {
        light.position[i] = words[at + SOURCE.position + i];
        light.color[i] = words[at + SOURCE.color + i];
      }
    }
    return lights;
  }

  /** An instance stays awake while its lights may reach into a picture, though its sprites are culled. */
  private collect({ plan, instances }: Effect): void {
    for (let emitter = 0; emitter < plan.emitters.length; emitter++) {
      const longest = plan.emitters[emitter].light?.outputs[LIGHT.longestRange].value;
      for (let i = 0; longest !== undefined && i < instances.length; i++) {
        const instance = instances[i] as FollowingInstance;
        if (instance.isFinished || instance.isConcealed) continue;
        const { box } = instance;
        for (let side = 0; side < 6; side++) reach[side] = box[side];
        reach[6] = Infinity;
        if (isConstant(longest)) reach[6] = longest * box[HELD.ranges + 2 * RANGES.scale + 1];
        if (!this.viewers.meet(reach)) continue;
        instance.keepAwake();
        collectLights(instance.storage, emitter, instance.serial, this.particles);
      }
    }
  }
}

/** `count` point lights for the particles of a world of `createFollowingWorld`. Default: 4. */
export function createLightPool(world: FollowingWorld, count = DEFAULT_LIGHTS): LightPool {
  if (!(world instanceof FollowingWorld))
    throw new TypeError('createLightPool takes a world of createFollowingWorld');
  checkLightCount("createLightPool's count", count);
  return new LightPool(world, count);
}
