import type { World } from 'iskra';
import { webgl2 } from 'iskra/webgl2';
import type { CreateGpuContender } from './contender.js';
import { camera, iskra } from './iskra.js';
import { createGl, webgl2Surface } from './surfaces.js';

export const iskraOnWebgl2: CreateGpuContender = (workload) => {
  const gl = createGl()!;
  const backend = webgl2(gl);
  // Like Babylon, it has the context to itself.
  const options = { ...camera, preserveState: false };

  function draw(world: World): void {
    gl.depthMask(true);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    backend.draw(world, options);
  }
  return iskra({ name: 'webgl2', backend, surface: webgl2Surface(gl), draw }, workload);
};
