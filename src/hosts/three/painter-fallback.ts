import type { WebGPURenderer } from 'three/webgpu';
import { webgl2 } from '../../entries/webgl2.js';
import { drawOnSharedContext } from './gl-draw.js';
import { glOf } from './internals.js';
import { optionsOnWebGPURenderer, type Painter } from './painter.js';

/** For a `WebGPURenderer` that runs on WebGL2. */
export function paintFallback(renderer: WebGPURenderer): Painter {
  const gl = glOf(renderer);
  const backend = webgl2(gl);
  const draw = drawOnSharedContext(renderer, gl, backend);
  return {
    backend,
    paint: (world, shot) =>
      draw(world, shot.material, {
        ...optionsOnWebGPURenderer(renderer, shot),
        reversedDepth: renderer.reversedDepthBuffer,
      }),
  };
}
