import type { WebGPURenderer } from 'three/webgpu';
import { webgpu, type Target } from '../../entries/webgpu.js';
import { borrowPass, deviceOf } from './internals.js';
import { optionsOnWebGPURenderer, type Painter } from './painter.js';

/** What the renderer draws a scene into on its way to the canvas. `load` builds pipelines for it. */
function usualTarget({ depth, stencil, samples, reversedDepthBuffer }: WebGPURenderer): Target {
  const bits = reversedDepthBuffer ? 'depth32float' : 'depth24plus';
  return {
    format: 'rgba16float',
    depthFormat: depth ? (stencil ? `${bits}-stencil8` : bits) : undefined,
    sampleCount: samples >= 4 ? 4 : 1,
    reversedDepth: reversedDepthBuffer,
  };
}

export function paintWebGPURenderer(renderer: WebGPURenderer): Painter {
  const backend = webgpu(deviceOf(renderer), usualTarget(renderer));
  return {
    backend,
    paint: (world, shot) =>
      borrowPass(renderer, (pass, target, { width, height }) => {
        if (width > 0 && height > 0)
          backend.draw(world, pass, { ...optionsOnWebGPURenderer(renderer, shot), target, width, height });
      }),
  };
}
