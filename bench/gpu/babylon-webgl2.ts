import { Engine } from '@babylonjs/core/Engines/engine.js';
import '@babylonjs/core/Particles/webgl2ParticleSystem.js';
import { babylon } from './babylon.js';
import type { CreateGpuContender } from './contender.js';
import { createGl, webgl2Surface } from './surfaces.js';

export const babylonOnWebgl2: CreateGpuContender = (workload) => {
  const gl = createGl()!;

  async function readBuffer(buffer: unknown, size: number): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(size);
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer as WebGLBuffer);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, bytes);
    gl.bindBuffer(gl.COPY_READ_BUFFER, null);
    return bytes.buffer;
  }
  return babylon({ engine: new Engine(gl), surface: webgl2Surface(gl), readBuffer }, workload);
};
