import type { Resource, Store } from '../gpu/device.js';

export interface WebGpuKernel extends Resource {
  readonly pipeline: GPUComputePipeline;
}

/** Records one after the other in a storage buffer. */
export interface WebGpuStore extends Store {
  readonly buffer: GPUBuffer;
}

export interface WebGpuTexture extends Resource {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
  readonly sampler: GPUSampler;
}
