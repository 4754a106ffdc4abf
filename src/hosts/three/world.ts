import { Matrix4, type Object3D, type Texture } from 'three';
import { loadEffect } from '../../loading/load.js';
import { snapshot } from '../../loading/snapshot.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { Backend } from '../../runtime/backend.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { Effect } from '../../runtime/effect.js';
import type { Instance } from '../../runtime/instance.js';
import type { SpawnOptions } from '../../runtime/spawn.js';
import type { TextureSource } from '../../runtime/load-options.js';
import type { EffectSource, LoadOptions, Loader } from '../../runtime/world.js';
import { DEFAULT_LIGHTS } from '../adapter/light-count.js';
import { skinOf } from '../adapter/poses.js';
import { FollowingWorld } from '../adapter/world.js';
import { fetchLightsCode, withLightsCode } from './lights/layer-lights.js';
import { toMeshSources, type LayerMesh } from './meshes/sources.js';
import type { LightOwner, PointLights } from './lights/point-lights.js';
import type { Rig } from './meshes/rig.js';
import { toPixels } from './textures.js';

export interface LayerLoadOptions extends Omit<LoadOptions, 'textures' | 'meshes'> {
  /** Meshes by the name that the effect uses. They are copied, and births on a skinned one follow its pose. */
  meshes?: Readonly<Record<string, LayerMesh>>;
  /** Textures by the name that the effect uses. Their pixels are copied. */
  textures?: Readonly<Record<string, Texture | TextureSource>>;
}

const loadWithTextures: Loader = async (source, options, host) => {
  [source, options] = snapshot(source, options);
  return withLightsCode(
    loadEffect(source, { ...options, textures: await toPixels(options.textures ?? {}) }, host),
  );
};

const relative = new Matrix4();

/** A skinned mesh that an effect is born on, and the character whose pose it takes. */
interface Character {
  readonly effect: Effect;
  readonly name: string;
  readonly rig: Rig;
}

/** A world that takes three's textures, and whose instances can follow three's objects. */
export class LayerWorld extends FollowingWorld {
  /** @internal How many point lights the layer gets, with its first effect that has `light`. */
  lightCount = DEFAULT_LIGHTS;
  private pointLights: Object3D | undefined;
  /** The layer's own. One that a pass puts in its place, as selective bloom does, must not put the lights out. */
  private readonly material: LightOwner['material'];
  private readonly toLayer = new Matrix4();
  /** Those that were loaded. */
  private readonly characters: Character[] = [];

  /** @internal */
  constructor(
    backend: Backend,
    private readonly layer: LightOwner,
    isSolid: IsSolid | undefined,
  ) {
    super(backend, { isSolid }, loadWithTextures);
    this.material = layer.material;
  }

  override async load(source: EffectSource, options?: LayerLoadOptions): Promise<Effect> {
    const { sources, rigs } = toMeshSources(options?.meshes ?? {});
    const effect = await super.load(source, { ...options, meshes: sources } as LoadOptions);
    for (const [name, rig] of rigs) if (skinOf(effect, name)) this.characters.push({ effect, name, rig });
    if (this.needsPool(effect.plan)) await this.addLights(effect);
    return effect;
  }

  override spawn(effect: Effect, options?: SpawnOptions): Instance {
    // For a prewarm.
    if (options?.prewarm ?? effect?.prewarm) this.readPoses();
    return super.spawn(effect, options);
  }

  override update(dt: number): void {
    this.readPoses();
    super.update(dt);
  }

  override dispose(): void {
    super.dispose();
    this.characters.length = 0;
    this.pointLights?.removeFromParent();
  }

  /** @internal Does for an effect that will come by `adopt` what `load` does about lights. */
  async prepareLights(plan: EffectPlan): Promise<void> {
    await fetchLightsCode(plan);
    if (this.needsPool(plan)) this.addPool((await import('./lights/point-lights.js')).PointLights);
  }

  private needsPool({ emitters }: EffectPlan): boolean {
    return this.lightCount > 0 && emitters.some(({ light }) => light);
  }

  private async addLights(effect: Effect): Promise<void> {
    const { PointLights } = await import('./lights/point-lights.js').catch((error: unknown) => {
      effect.dispose();
      throw error;
    });
    if (effect.isDisposed) throw new Error('this world has been disposed');
    this.addPool(PointLights);
  }

  /** It outlasts the effect, since three builds every shader again when the number of lights changes. */
  private addPool(Pool: typeof PointLights): void {
    if (!this.pointLights)
      this.layer.add((this.pointLights = new Pool(this.layer, this.material, this, this.lightCount)));
  }

  /** @internal */
  attach(instance: Instance, object: Object3D): () => void {
    this.callbacks.checkOutside('attach');
    if (!this.owns(instance) || !object?.isObject3D)
      throw new TypeError("attach takes an instance of this layer's world, and an Object3D");
    const own = this.characters
      .filter(({ effect }) => effect === instance.effect)
      .map(({ name, rig }) => ({ name, rig: rig.find(object, name) ?? rig }));
    return this.follow(instance, () => {
      for (let i = 0; i < own.length; i++) instance.takePose(own[i].name, own[i].rig.read());
      object.updateWorldMatrix(true, false);
      return relative.multiplyMatrices(this.toLayer, object.matrixWorld).elements;
    });
  }

  /** @internal False while the layer is scaled to nothing, and so has no coordinates. */
  protected override prepareToFollow(): boolean {
    this.layer.updateWorldMatrix(true, false);
    return this.toLayer.copy(this.layer.matrixWorld).invert().determinant() !== 0;
  }

  /** An instance that is attached to nothing takes the pose of the character that was loaded. */
  private readPoses(): void {
    const { characters } = this;
    for (let i = characters.length - 1; i >= 0; i--) {
      const { effect, name, rig } = characters[i];
      if (effect.isDisposed) characters.splice(i, 1);
      else this.setPose(effect, name, rig.read());
    }
  }
}
