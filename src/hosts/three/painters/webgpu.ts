import type { WebGPURenderer } from 'three/webgpu';
import { WebGPUBackend } from '../../../backends/webgpu/backend.js';
import { WebGpuDevice } from '../../../backends/webgpu/device.js';
import type { Target } from '../../../backends/webgpu/pipelines.js';
import { WGSL } from '../../../codegen/wgsl.js';
import { Copies } from '../copies/index.js';
import { gradeText } from './grading.js';
import { borrowPass, deviceOf } from '../internals.js';
import { optionsOnWebGPURenderer } from './node-options.js';
import type { Painter } from './painter.js';
import { WRITE_CONSTANT } from './passes.js';
import { nodeToneMapping } from './tone-mapping.js';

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
  const grade = `if (scene.grading[0].x > 0.0) {
let scale = max(color.a, 1e-6);
var c = color.rgb / scale;${gradeText(WGSL, nodeToneMapping(WGSL))}
color = vec4f(c * scale, color.a);
}
${WRITE_CONSTANT}`;
  const device = new WebGpuDevice(deviceOf(renderer), usualTarget(renderer), { ...WGSL, grade });
  const backend = new WebGPUBackend(device);
  const optionsOf = optionsOnWebGPURenderer(renderer);
  const copies = new Copies(renderer, async () => (await import('../copies/webgpu-copier.js')).WebGpuCopier);
  return {
    backend,
    copies,
    paint(world, shot) {
      const scene = copies.optionsFor(world);
      if (scene === null) return;
      borrowPass(renderer, (pass, target, { width, height }) => {
        if (width > 0 && height > 0)
          backend.draw(world, pass, { ...optionsOf(shot), ...scene, target, width, height });
      });
    },
  };
}
