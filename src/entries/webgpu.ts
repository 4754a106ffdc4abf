import { WebGPUBackend } from '../backends/webgpu/backend.js';
import { WebGpuDevice } from '../backends/webgpu/device.js';
import type { Target } from '../backends/webgpu/pipelines.js';

/**
 * The back end that simulates and draws on a WebGPU device: `createWorld(webgpu(device))`. `load` builds the
 * pipelines for `target`, by default a canvas with no depth. Those for another are built on first use.
 */
export function webgpu(device: GPUDevice, target: Partial<Target> = {}): WebGPUBackend {
  if (typeof device?.createComputePipeline !== 'function')
    throw new TypeError('webgpu takes a device from adapter.requestDevice()');
  const { format = globalThis.navigator?.gpu?.getPreferredCanvasFormat() ?? 'rgba8unorm' } = target;
  return new WebGPUBackend(new WebGpuDevice(device, { ...target, format }));
}

export type { WebGPUBackend, WebGPUDrawOptions } from '../backends/webgpu/backend.js';
export type { Target } from '../backends/webgpu/pipelines.js';
export { frameView, type Camera } from '../render/camera.js';
export type { Fog } from '../render/fog.js';
export type { Light } from '../render/lights/light.js';
