export interface Adapter {
  name: string;
  software: boolean;
}

const SOFTWARE = /swiftshader|llvmpipe|lavapipe|softpipe|basic render|\bwarp\b|software/i;

export function describeWebgl2(gl: WebGL2RenderingContext): Adapter {
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  const name: string = gl.getParameter(unmasked ?? gl.RENDERER);
  return { name, software: SOFTWARE.test(name) };
}

export function describeWebgpu(info: GPUAdapterInfo): Adapter {
  const name = [info.vendor, info.architecture, info.device, info.description].filter(Boolean).join(', ');
  return { name: name || 'unnamed', software: info.isFallbackAdapter || SOFTWARE.test(name) };
}

export const powerPreference = 'high-performance';

/** A device with the largest buffers that the adapter allows. The default ones hold a few million particles. */
export function requestRoomyDevice(adapter: GPUAdapter): Promise<GPUDevice> {
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  return adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } });
}
