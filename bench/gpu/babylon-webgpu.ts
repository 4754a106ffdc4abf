import '@babylonjs/core/Engines/WebGPU/Extensions/index.js';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import '@babylonjs/core/Particles/computeShaderParticleSystem.js';
import { powerPreference } from './adapter.js';
import { babylon } from './babylon.js';
import type { CreateGpuContender } from './contender.js';
import { createCanvas, readBack, webgpuSurface } from './surfaces.js';

export const babylonOnWebgpu: CreateGpuContender = async (workload) => {
  const canvas = createCanvas();
  const options = { antialias: false, stencil: false, setMaximumLimits: true, powerPreference } as const;
  const engine = new WebGPUEngine(canvas, options);
  await engine.initAsync();
  const device = engine._device;
  const context = canvas.getContext('webgpu') as GPUCanvasContext;

  const surface = webgpuSurface(device, () => context.getCurrentTexture());
  const readBuffer = (buffer: unknown, size: number) =>
    readBack(device, size, (encoder, into) =>
      encoder.copyBufferToBuffer(buffer as GPUBuffer, 0, into, 0, size),
    );
  return babylon({ engine, surface, readBuffer }, workload);
};
