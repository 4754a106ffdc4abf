import type { Renderer } from 'pixi.js';
import type { Layer, LayerOptions } from './layer.js';

// PixiJS throws when Node 20 imports it, so nothing here imports it before it is needed.

/** A container that draws its `world`, in which a unit is a pixel and y runs down. */
export async function createLayer(renderer: Renderer, options: LayerOptions = {}): Promise<Layer> {
  const [{ Layer }] = await Promise.all([import('./layer.js'), registerEffectAssets()]);
  return Layer.create(renderer, options);
}

/** Teaches `Assets.load` about effect files. `createLayer` does it too, so call this only to load them earlier. */
export async function registerEffectAssets(): Promise<void> {
  (await import('./assets.js')).register();
}

export type { Layer, LayerOptions } from './layer.js';
export type { PixiTexture } from './textures.js';
export type { PixiLoadOptions, PixiWorld } from './world.js';
