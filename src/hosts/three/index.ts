import type { WebGLRenderer } from 'three';
import type { Backend } from '../../runtime/backend.js';
import type { IsSolid } from '../../runtime/cells.js';
import { checkLightCount, DEFAULT_LIGHTS } from '../adapter/light-count.js';
import type { Layer } from './layer.js';
import type { Painter } from './painters/painter.js';
import type { Renderer } from './renderer.js';

// three is an optional peer, so nothing here imports it before it is needed.

export interface LayerOptions {
  /** `cpu()`, to simulate there. Default: the renderer's own context or device. */
  backend?: Backend;
  /** Where the walls are, in the layer's x and y, for cell emitters and `map` colliders. */
  isSolid?: IsSolid;
  /** How many `PointLight`s the particles with `light` share, from 0 to 64. Default: 4. */
  lights?: number;
}

/** Told by its shape, since the types of an older three have no `three/webgpu`. */
interface WebGPURendererLike {
  readonly backend: object;
  init(): Promise<unknown>;
}

/** Loads only the back end that the renderer needs. */
async function painterFor(renderer: Renderer): Promise<Painter> {
  const { checkVersion, hasDevice, hasStarted } = await import('./internals.js');
  checkVersion(renderer);
  if (!('isWebGPURenderer' in renderer))
    return (await import('./painters/webgl.js')).paintWebGLRenderer(renderer);
  if (!hasStarted(renderer)) await renderer.init();
  return hasDevice(renderer)
    ? (await import('./painters/webgpu.js')).paintWebGPURenderer(renderer)
    : (await import('./painters/fallback.js')).paintFallback(renderer);
}

/** An object that draws the particles of its `world`. Add it to a scene, and call `layer.world.update(dt)`. */
export async function createLayer(
  renderer: WebGLRenderer | WebGPURendererLike,
  options: LayerOptions = {},
): Promise<Layer> {
  const { isWebGLRenderer, isWebGPURenderer } = Object(renderer) as Record<string, unknown>;
  if (!isWebGLRenderer && !isWebGPURenderer)
    throw new TypeError("createLayer takes three's WebGLRenderer or WebGPURenderer");
  const { backend, isSolid, lights = DEFAULT_LIGHTS } = options;
  checkLightCount('the option "lights"', lights);
  if (backend !== undefined && typeof backend?.prepare !== 'function')
    throw new TypeError('the option "backend" takes a back end, such as cpu()');
  const [{ Layer }, painter] = await Promise.all([import('./layer.js'), painterFor(renderer as Renderer)]);
  const layer = new Layer(renderer as Renderer, painter, backend, isSolid);
  layer.world.lightCount = lights;
  return layer;
}

export { createDistanceField, createHeightfield } from './meshes/bake-fields.js';
export type { DistanceFieldOptions, HeightfieldOptions } from './meshes/bake-fields.js';
export type { Layer } from './layer.js';
export type { LayerLoadOptions, LayerWorld } from './world.js';
