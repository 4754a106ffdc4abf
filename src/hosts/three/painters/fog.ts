import { Color, LinearSRGBColorSpace, ColorManagement } from 'three';
import type { Fog as LinearFog, FogExp2, Object3D, Scene } from 'three';
import type { Fog } from '../../../render/fog.js';
import { outputSpaceOf } from '../internals.js';
import type { Renderer } from '../renderer.js';

const color = new Color();
const linear = { color: [0.5, 0.5, 0.5], near: 0.5, far: 1.5 };
const exponential = { color: linear.color, density: 0.5 };

/** The result is reused. */
export function fogOf(renderer: Renderer, scene: Object3D): Fog | undefined {
  const fog = (scene as Partial<Scene>).fog as (LinearFog & FogExp2) | null | undefined;
  if (!fog) return undefined;
  // `WebGLRenderer` mixes it in after tone mapping and encoding, and `WebGPURenderer` before.
  const space =
    'backend' in renderer
      ? LinearSRGBColorSpace
      : (outputSpaceOf(renderer) ?? ColorManagement.workingColorSpace);
  fog.color.getRGB(color, space as typeof LinearSRGBColorSpace);
  color.toArray(linear.color);
  // three draws with any numbers, so none may throw here.
  if (!Number.isFinite(color.r + color.g + color.b + (fog.isFogExp2 ? fog.density : fog.near)))
    return undefined;
  if (fog.isFogExp2) {
    exponential.density = Math.abs(fog.density);
    return exponential;
  }
  linear.near = fog.near;
  linear.far = fog.far > fog.near ? fog.far : fog.near + 1e-6 * (1 + Math.abs(fog.near));
  return linear;
}
