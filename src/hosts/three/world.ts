import type { BufferGeometry, Object3D, Texture } from 'three';
import { loadEffect } from '../../loading/load.js';
import { snapshot } from '../../loading/snapshot.js';
import type { Backend } from '../../runtime/backend.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { Effect } from '../../runtime/effect.js';
import type { Instance } from '../../runtime/instance.js';
import type { MeshSource } from '../../runtime/mesh-source.js';
import type { SpawnOptions } from '../../runtime/spawn.js';
import type { TextureSource } from '../../runtime/texture-source.js';
import { World, type EffectSource, type LoadOptions, type Loader } from '../../runtime/world.js';
import { Followers } from '../adapter/followers.js';
import { LayerInstance } from '../adapter/instance.js';
import { toMeshSources } from './meshes.js';
import { toPixels } from './textures.js';

export interface LayerLoadOptions extends Omit<LoadOptions, 'textures' | 'meshes'> {
  /** Meshes by the name that the effect uses. They are copied. */
  meshes?: Readonly<Record<string, BufferGeometry | MeshSource>>;
  /** Textures by the name that the effect uses. Their pixels are copied. */
  textures?: Readonly<Record<string, Texture | TextureSource>>;
}

const loadWithTextures: Loader = async (source, options, host) => {
  [source, options] = snapshot(source, { ...options, meshes: toMeshSources(options.meshes ?? {}) });
  return loadEffect(source, { ...options, textures: await toPixels(options.textures ?? {}) }, host);
};

/** A world that takes three's textures, and whose instances can follow three's objects. */
export class LayerWorld extends World {
  private readonly followers: Followers;

  /** @internal */
  constructor(backend: Backend, layer: Object3D, isSolid: IsSolid | undefined) {
    super(backend, { isSolid }, loadWithTextures);
    this.followers = new Followers(layer);
  }

  override load(source: EffectSource, options?: LayerLoadOptions): Promise<Effect> {
    return super.load(source, options as LoadOptions);
  }

  override update(dt: number): void {
    this.walls.checkOutside('update');
    this.followers.update();
    super.update(dt);
  }

  override dispose(): void {
    super.dispose();
    this.followers.clear();
  }

  /** @internal */
  follow(instance: Instance, object: Object3D): () => void {
    this.walls.checkOutside('attach');
    if (!(instance instanceof LayerInstance) || instance.effect.world !== this || !object?.isObject3D)
      throw new TypeError("attach takes an instance of this layer's world, and an Object3D");
    return this.followers.add(instance, object);
  }

  /** @internal */
  protected override createInstance(effect: Effect, serial: number, options: SpawnOptions): Instance {
    return new LayerInstance(effect, serial, options, this.followers);
  }
}
