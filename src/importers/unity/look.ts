import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { product } from '../shared/values.js';
import { colorsOf, sidesOf, sizeForMotion, sizeOf } from './modules/appearance.js';
import { lightOf } from './modules/lights.js';
import { colorProduct } from './modules/min-max-gradient.js';
import { particlesOf } from './modules/renderer.js';
import { trailOf } from './modules/trails.js';
import type { System } from './system.js';

export interface Look {
  readonly keys: Pick<EmitterFile, 'size' | 'rotation' | 'color' | 'light' | 'draw'>;
  /** The render queue of its material. */
  readonly queue: number;
}

const unlessOne = <T>(value: T): T | undefined => (value === 1 ? undefined : value);

/** Shares a particle's size and colour out between the emitter, its sprite and its trail. */
export async function lookOf(system: System): Promise<Look> {
  const trailModule = system.isRendered ? system.fields.module('TrailModule') : undefined;
  const sprite = await particlesOf(system);
  const trail =
    trailModule && trailModule.number('ratio', 1) > 0 ? await trailOf(trailModule, system) : undefined;
  const material = (sprite ?? trail)?.material;
  const isInherited = (property: 'color' | 'size'): boolean =>
    system.children.some((child) => child.inherits(property));
  // What a trail does not take after goes to the sprite alone.
  const ownsSize = trail && !trailModule?.flag('sizeAffectsWidth', true);
  const ownsColor = trail && !trailModule?.flag('inheritParticleColor', true);

  const namesStart = !!(ownsColor && isInherited('color')) || !!system.fields.module('LightsModule');
  const colors = colorsOf(system, namesStart);
  const light = await lightOf(system, colors, !!material?.shading.isScriptable);
  if (ownsColor) system.inheritable.color = 'parent.startColor';
  if (ownsSize && isInherited('size')) {
    const start = sizeForMotion(system);
    system.attributes.startSize ??= typeof start === 'number' ? start : 1;
    system.inheritable.size = 'parent.startSize';
  } else if (sidesOf(system) > 1) system.inheritable.size = 'parent.size.x';

  const size = sizeOf(system);
  const tint = sprite?.material.tint;
  const sharesColor = trail || isInherited('color');
  const drawings: DrawFile[] = [...(trail?.draws ?? [])];
  for (const draw of sprite?.draws ?? [])
    drawings.push({
      ...draw,
      size: unlessOne(product(draw.size, ownsSize ? size : 1)),
      color: sharesColor ? colorProduct(...(ownsColor ? colors : []), tint) : undefined,
    });
  const keys = {
    size: ownsSize ? undefined : unlessOne(size),
    rotation: sprite?.rotation,
    color: ownsColor ? undefined : colorProduct(...colors, sharesColor ? undefined : tint),
    light,
    draw: drawings.length > 1 ? drawings : (drawings[0] ?? { type: 'none' }),
  };
  return { keys, queue: material?.queue ?? 0 };
}
