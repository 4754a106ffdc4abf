import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { BaseParticleSystem } from '@babylonjs/core/Particles/baseParticleSystem.js';
import type { GPUParticleSystem } from '@babylonjs/core/Particles/gpuParticleSystem.js';
import type { ParticleSystem } from '@babylonjs/core/Particles/particleSystem.js';
import { FRAME } from './contender.js';
import { fountain, rateFor } from './fountain.js';

/** Gives either of Babylon's systems the fountain's births, motion and look, all but its textures. */
export function makeFountain(system: ParticleSystem | GPUParticleSystem, alive: number): void {
  const { radius, halfAngle, lifetime, speed, gravity, drag } = fountain;
  system.blendMode = BaseParticleSystem.BLENDMODE_ADD;
  system.updateSpeed = FRAME;
  system.emitRate = rateFor(alive);

  // Babylon places a cone by its apex; births are on the disc at its open end.
  system.createConeEmitter(radius, 2 * halfAngle).heightRange = 0;
  system.emitter = new Vector3(0, -radius / Math.tan(halfAngle), 0);
  system.minLifeTime = lifetime.min;
  system.maxLifeTime = lifetime.max;
  system.minEmitPower = speed.min;
  system.maxEmitPower = speed.max;

  system.gravity = new Vector3(0, gravity, 0);
  // Babylon's "drag" shortens each step and never slows a particle. Damping above a limit of 0 is linear drag.
  system.addLimitVelocityGradient(0, 0);
  system.limitVelocityDamping = Math.exp(-drag * FRAME);

  for (const [life, size] of fountain.size) system.addSizeGradient(life, size);
  for (const [life, color] of fountain.color) system.addColorGradient(life, new Color4(...color));
}

export async function until(event: string, happened: () => boolean): Promise<void> {
  const deadline = performance.now() + 30_000;
  while (!happened()) {
    if (performance.now() > deadline) throw new Error(`Babylon never ${event}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
