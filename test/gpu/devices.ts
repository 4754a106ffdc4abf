import { inject } from 'vitest';

/** The configuration says so, not the browser: one that ought to have WebGPU and has none fails its tests. */
export const hasWebgpu = !inject('lacksWebgpu');

/** A WebGL2 context on a canvas of its own. */
export function createContext(attributes: WebGLContextAttributes = {}): WebGL2RenderingContext {
  const gl = document.createElement('canvas').getContext('webgl2', { antialias: false, ...attributes });
  if (!gl) throw new Error('This browser has no WebGL2');
  return gl;
}

/** A WebGPU device with the default limits. */
export async function createDevice(): Promise<GPUDevice> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error('This browser has no WebGPU adapter');
  return adapter.requestDevice();
}
