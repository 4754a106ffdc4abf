import type { Container, Renderer, Spritesheet } from 'pixi.js';
import { EffectError } from '../../messages/errors.js';
import { loadEffect } from '../../loading/load.js';
import { snapshot } from '../../loading/snapshot.js';
import type { Backend } from '../../runtime/backend.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { Effect } from '../../runtime/effect.js';
import type { Instance } from '../../runtime/instance.js';
import type { EffectSource, Loader, LoadOptions } from '../../runtime/world.js';
import { FollowingWorld } from '../adapter/world.js';
import { origins } from './assets.js';
import { Attachment, LayerFrame } from './attachment.js';
import type { TargetCopier } from './copy-internals.js';
import { toPixels, type Atlas, type PixiTexture } from './textures.js';

export interface PixiLoadOptions extends Omit<LoadOptions, 'textures'> {
  /** Textures by the name that the effect uses. A spritesheet here gives its frames and animations by their names. */
  textures?: Spritesheet | Readonly<Record<string, PixiTexture>>;
}

/** An object from `Assets.load` still belongs to its file. */
const loadAsset: typeof loadEffect = async (source, options, host) => {
  const origin = origins.get(source as object);
  [source, options] = snapshot(source, options);
  if (!origin) return loadEffect(source, options, host);
  try {
    return await loadEffect(source, { ...options, baseUrl: origin }, host);
  } catch (error) {
    if (!(error instanceof EffectError)) throw error;
    // Only the text knows the lines. Mistakes that it does not have were made in the object afterwards.
    const inText: unknown = await loadEffect(origin, options, host).catch((error) => error);
    const isSame = inText instanceof EffectError && pathsOf(inText) === pathsOf(error);
    throw isSame ? inText : error;
  }
};

const pathsOf = ({ issues }: EffectError): string =>
  issues
    .map(({ path }) => path)
    .sort()
    .join();

const loadWithFlipbooks: Loader = async (source, options, host) => {
  const loaded = await loadAsset(source, options, host);
  // Frames change the plan, so only they need the compiler.
  if (![...loaded.textures.values()].some((texture) => (texture as Atlas).frames?.length > 1)) return loaded;
  const file = await (await import('./flipbooks.js')).withFlipbooks(loaded);
  return file ? loadEffect(file, { textures: Object.fromEntries(loaded.textures) }, host) : loaded;
};

/** A world with y down, whose `load` also takes Pixi's textures and assets. */
export class PixiWorld extends FollowingWorld {
  private readonly layerFrame: LayerFrame;
  /** @internal There once an effect that distorts has been loaded. */
  copier: TargetCopier | undefined;

  /** @internal */
  constructor(
    private readonly renderer: Renderer,
    layer: Container,
    backend: Backend,
    isSolid: IsSolid | undefined,
  ) {
    super(backend, { yDown: true, isSolid }, loadWithFlipbooks);
    this.layerFrame = new LayerFrame(layer);
  }

  override async load(source: EffectSource, options: PixiLoadOptions = {}): Promise<Effect> {
    const effect = await super.load(source, {
      ...options,
      textures: toPixels(this.renderer, options.textures ?? {}),
    });
    if (effect.plan.emitters.some(({ draw }) => draw?.blend === 'distort')) {
      const { createCopier } = await import('./copy-internals.js');
      if (!effect.isDisposed) this.copier ??= createCopier(this.renderer);
    }
    return effect;
  }

  /** @internal */
  attach(instance: Instance, container: Container): () => void {
    this.callbacks.checkOutside('attach');
    if (!this.owns(instance) || !container?.localTransform || container.destroyed)
      throw new TypeError(
        "attach takes an instance of this layer's world, and a Container that is not destroyed",
      );
    const attachment = new Attachment(instance, container, this.layerFrame);
    return (attachment.detach = this.follow(instance, attachment.getMatrix));
  }

  /** @internal */
  protected override prepareToFollow(): boolean {
    return this.layerFrame.read();
  }
}
