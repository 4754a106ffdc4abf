import type { WebGPURenderer } from 'three/webgpu';
import { WebGL2Backend } from '../../../backends/webgl2/backend.js';
import { GLSL } from '../../../codegen/glsl.js';
import { copiesOnWebGL2, drawOnSharedContext, gradeFunction } from './gl-draw.js';
import { glOf } from '../internals.js';
import { optionsOnWebGPURenderer } from './node-options.js';
import type { Painter } from './painter.js';
import { finishOnEach } from './passes.js';
import { nodeToneMapping } from './tone-mapping.js';

/** For a `WebGPURenderer` that runs on WebGL2. */
export function paintFallback(renderer: WebGPURenderer): Painter {
  const gl = glOf(renderer);
  const preservesState = true;
  const finish = finishOnEach((gl.getParameter(gl.MAX_DRAW_BUFFERS) as number | null) ?? 1);
  const grade = `${gradeFunction(nodeToneMapping(GLSL))}\n${finish}`;
  const backend = new WebGL2Backend(gl, preservesState, grade);
  const optionsOf = optionsOnWebGPURenderer(renderer);
  const copies = copiesOnWebGL2(renderer);
  const draw = drawOnSharedContext(renderer, gl, backend, copies);
  return {
    backend,
    copies,
    paint: (world, shot) =>
      draw(world, shot.material, {
        ...optionsOf(shot),
        reversedDepth: renderer.reversedDepthBuffer,
      }),
  };
}
