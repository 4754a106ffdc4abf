import { ColorManagement, NoToneMapping, REVISION } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import type { DrawOptions } from '../../../backends/gpu/scene-block.js';
import { createGrader } from './grading.js';
import { directOutputOf } from '../internals.js';
import type { Shot } from './painter.js';

/**
 * `WebGPURenderer` blends in linear light on either API, and tone-maps and encodes in a pass of its own.
 * Under a `DirectRenderPipeline` each material does both.
 */
export function optionsOnWebGPURenderer(renderer: WebGPURenderer): (shot: Shot) => DrawOptions {
  const grade = createGrader();
  const light = { toneMapping: NoToneMapping, colorSpace: ColorManagement.workingColorSpace };
  return ({ options, pass, near, far }) => {
    const direct = directOutputOf(renderer) ?? light;
    // Without colour management it encodes nothing.
    const output = ColorManagement.enabled ? direct : { ...direct, colorSpace: light.colorSpace };
    return {
      ...options,
      ...grade(output, renderer.toneMappingExposure, !!options.fog),
      logDepthNear: near,
      // That one version has a formula of its own.
      logDepthShift: +(REVISION === '170'),
      logDepthFar: renderer.logarithmicDepthBuffer ? far : undefined,
      ...pass,
    };
  };
}
