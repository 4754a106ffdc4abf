// Distortion paints a copy of the picture over the picture, which would wipe out whatever was drawn since the copy.
// A render has one copy, so all its distortion is drawn at one place in the order: that of the nearest instance that distorts.
import type { Camera, Object3D } from 'three';
import type { EffectPlan } from '../../../plan/plan.js';
import type { World } from '../../../runtime/world.js';
import type { Draw } from './effect-draws.js';

function distorts({ emitters }: EffectPlan): boolean {
  for (let i = 0; i < emitters.length; i++) if (emitters[i].draw?.blend === 'distort') return true;
  return false;
}

/** What is needed of a `Sequence`. */
interface Run {
  readonly layers: readonly (Object3D & { readonly world: World })[];
  drawOwnDistortion(camera: Camera): void;
}

function mayDistort({ layers }: Run, camera: Camera): boolean {
  for (let i = 0; i < layers.length; i++) {
    const { effects, isIdle } = layers[i].world;
    if (isIdle || !layers[i].layers.test(camera.layers)) continue;
    for (let j = 0; j < effects.length; j++)
      if (effects[j].instances.length && distorts(effects[j].plan)) return true;
  }
  return false;
}

/** The distortion of one render list, which has a run for each `renderOrder` that a layer has. */
export class Distortion {
  /** In drawing order. */
  readonly runs: Run[] = [];

  /** Before which of a run's draws it comes, or -1 if it is not for that run to draw. */
  placeIn(run: Run, draws: readonly Draw[], camera: Camera): number {
    const { runs } = this;
    let last = runs.length - 1;
    while (last >= 0 && !mayDistort(runs[last], camera)) last--;
    if (runs[last] !== run) return -1;
    let place = draws.length - 1;
    while (place > 0 && !draws[place].owner.traits.distorts) place--;
    return Math.max(place, 0);
  }

  draw(camera: Camera): void {
    const { runs } = this;
    for (let i = 0; i < runs.length; i++) if (mayDistort(runs[i], camera)) runs[i].drawOwnDistortion(camera);
  }
}
