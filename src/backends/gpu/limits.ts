import type { EffectPlan } from '../../plan/plan.js';
import { EffectError, type EffectIssue } from '../../messages/errors.js';
import { figure } from '../../messages/wording.js';
import type { Pixels } from '../../render/batches.js';
import type { Device } from './device.js';
import type { Pool } from './pool.js';

/** Refuses an effect that, with its default params, is beyond what this device can hold. */
export function checkLimits(
  device: Device,
  plan: EffectPlan,
  pools: readonly Pool[],
  textures: ReadonlyMap<string, Pixels>,
): void {
  const pathOf = (emitter: number): string =>
    `emitters[${plan.members.findIndex(({ name }) => name === plan.emitters[emitter].name)}]`;
  const issues: EffectIssue[] = [];
  for (const { members, arena, limitName, needed } of pools) {
    if (needed <= arena.limit) continue;
    const { emitter, stride } = members.reduce((a, b) => (b.stride > a.stride ? b : a));
    const message = `needs room for ${figure(needed * stride)} particles, but this ${device.name} device has room for ${figure(arena.limit * stride)}, by its limit of ${limitName}`;
    issues.push({ path: `${pathOf(emitter)}.spawn`, message });
  }
  for (const texture of plan.textures) {
    const { width = 0, height = 0 } = textures.get(texture.name) ?? {};
    const { side, name } = device.textureLimit;
    if (Math.max(width, height) <= side) continue;
    const message = `the texture is ${width}×${height}, but this device's ${name} is ${figure(side)}`;
    // The image of a shape never goes to the GPU.
    for (const path of texture.usedBy) if (path.includes('.draw')) issues.push({ path, message });
  }
  if (issues.length) throw new EffectError(issues);
}
