import type { Texture } from '../../render/texture.js';
import type { Channel, Device, Readback, Resource, Store } from '../gpu/device.js';
import type { StoreShape } from '../../codegen/shaders/dialect.js';
import type { KernelSource } from '../../codegen/shaders/kernels.js';
import type { DrawSource } from '../../codegen/shaders/sprites.js';
import { WebGpuChannel } from './channel.js';
import { WebGpuDrawProgram } from './draw-program.js';
import { allocated } from './faults.js';
import { TextureUsage } from './flags.js';
import type { WebGpuKernel, WebGpuStore, WebGpuTexture } from './resources.js';
import { compile, Shared } from './shared.js';
import { createStorage, destroyStorage, storageLimit } from './storage.js';
import { kernelShader, WGSL } from '../../codegen/wgsl.js';
import type { Target } from './pipelines.js';

/** One callback for each device, however many back ends come and go on it: a promise keeps every one it is given. */
const losses = new WeakMap<GPUDevice, { isLost: boolean }>();

function watchForLoss(device: GPUDevice): { isLost: boolean } {
  const loss = losses.get(device) ?? { isLost: false };
  if (!losses.has(device)) void device.lost.then(() => (loss.isLost = true));
  losses.set(device, loss);
  return loss;
}

export class WebGpuDevice implements Device {
  readonly name = 'webgpu';
  readonly stepsIntoCopy = false;
  readonly textureLimit: Device['textureLimit'];
  private readonly loss: { isLost: boolean };
  private made: Shared | undefined;

  constructor(
    readonly device: GPUDevice,
    readonly target: Target,
    readonly dialect = WGSL,
  ) {
    this.textureLimit = { side: device.limits.maxTextureDimension2D, name: 'maxTextureDimension2D' };
    this.loss = watchForLoss(device);
  }

  get isLost(): boolean {
    return this.loss.isLost;
  }

  get shared(): Shared {
    if (!this.made) {
      this.made = new Shared(this.device);
      // A failure is reported by whichever program waits for it, and there may be none.
      this.made.ready.catch(() => {});
    }
    return this.made;
  }

  slotLimit({ layers }: StoreShape): { slots: number; name: string } {
    const { bytes, name } = storageLimit(this.device);
    return { slots: Math.floor(bytes / (layers * 16)), name };
  }

  async createKernel(source: KernelSource): Promise<WebGpuKernel> {
    const { shared } = this;
    const module = await compile(this.device, source.label, kernelShader(source));
    return { pipeline: await shared.createPipeline(module, shared.kernelLayout), dispose() {} };
  }

  createDrawProgram(source: DrawSource): Promise<Resource> {
    return WebGpuDrawProgram.create(this, source);
  }

  createTexture({ levels, repeats, filter }: Texture): WebGpuTexture {
    const texture = allocated(this.device, 'a texture', () =>
      this.device.createTexture({
        size: [levels[0].width, levels[0].height],
        format: 'rgba8unorm',
        mipLevelCount: levels.length,
        usage: TextureUsage.binding | TextureUsage.copyTarget,
      }),
    );
    levels.forEach(({ width, height, data }, mipLevel) =>
      this.device.queue.writeTexture(
        { texture, mipLevel },
        data as Uint8ClampedArray<ArrayBuffer>,
        { bytesPerRow: width * 4 },
        [width, height],
      ),
    );
    const wrap = repeats ? 'repeat' : 'clamp-to-edge';
    const sampler = this.device.createSampler({
      addressModeU: wrap,
      addressModeV: wrap,
      magFilter: filter,
      minFilter: filter,
      mipmapFilter: filter,
    });
    return { texture, view: texture.createView(), sampler, dispose: () => texture.destroy() };
  }

  createStore(slots: number, shape: StoreShape): WebGpuStore {
    const buffer = createStorage(this.device, slots * shape.layers * 16);
    return { slots, shape, buffer, dispose: () => destroyStorage(buffer) };
  }

  createChannel(): Channel {
    return new WebGpuChannel(this);
  }

  async loadReadback(): Promise<Readback> {
    const { readStore } = await import('./readback.js');
    const read = (store: Store): Promise<Uint32Array> => readStore(this.device, store);
    return { read, readWithoutStalling: read };
  }

  release(): void {
    this.made?.dispose();
    this.made = undefined;
  }
}
