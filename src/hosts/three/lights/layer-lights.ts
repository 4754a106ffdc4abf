import type { Camera, Object3D } from 'three';
import { isLit } from '../../../plan/lit.js';
import type { EffectPlan } from '../../../plan/plan.js';
import type { Light } from '../../../render/lights/light.js';
import type { LoadedEffect } from '../../../runtime/effect.js';
import type { World } from '../../../runtime/world.js';
import type * as Lights from './scene-lights.js';

let code: typeof Lights | undefined;
const readers = new WeakMap<World, Lights.SceneLights>();

/** Fetches the code that reads lights, if the effect needs it. */
export async function fetchLightsCode(plan: EffectPlan): Promise<void> {
  if (isLit(plan)) code = await import('./scene-lights.js');
}

/** Passes an effect on once the code that reads lights is there, if it needs that. */
export async function withLightsCode(loading: Promise<LoadedEffect>): Promise<LoadedEffect> {
  const loaded = await loading;
  await fetchLightsCode(loaded.plan);
  return loaded;
}

/** The scene is searched only for a world that plays a `lit` effect. */
export function lightsFor(world: World, scene: Object3D, camera: Camera): readonly Light[] | undefined {
  const { effects } = world;
  for (let i = 0; code && i < effects.length; i++) {
    if (!effects[i].instances.length || !isLit(effects[i].plan)) continue;
    if (!readers.has(world)) readers.set(world, new code.SceneLights());
    return readers.get(world)?.gather(scene, camera);
  }
  return undefined;
}
