import { describeWebgl2, describeWebgpu, powerPreference, type Adapter } from './adapter.js';
import { SIDE, type Api, type Surface } from './contender.js';

export function createCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
}

export function createGl(): WebGL2RenderingContext | null {
  return createCanvas().getContext('webgl2', { antialias: false, depth: true, powerPreference });
}

export async function findAdapter(api: Api): Promise<Adapter | null> {
  if (api === 'WebGL2') {
    const gl = createGl();
    return gl && describeWebgl2(gl);
  }
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference });
  return adapter ? describeWebgpu(adapter.info) : null;
}

export function webgl2Surface(gl: WebGL2RenderingContext): Surface {
  function read(side: number): Uint8Array {
    const pixels = new Uint8Array(side * side * 4);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const error = gl.getError();
    if (error !== gl.NO_ERROR) throw new Error(`WebGL2 reported error 0x${error.toString(16)}`);
    return pixels;
  }
  // In Chromium `gl.finish` only flushes. Reading a pixel waits for the queue.
  return { finish: async () => void read(1), pixels: async () => read(SIDE) };
}

export function webgpuSurface(device: GPUDevice, target: () => GPUTexture): Surface {
  let fault: string | undefined;
  device.addEventListener('uncapturederror', ({ error }) => (fault ??= error.message));
  void device.lost.then(({ message }) => (fault ??= `the device was lost: ${message}`));

  return {
    async finish() {
      await device.queue.onSubmittedWorkDone();
      if (fault) throw new Error(`WebGPU: ${fault}`);
    },
    pixels: () =>
      readBack(device, SIDE * SIDE * 4, (encoder, buffer) =>
        encoder.copyTextureToBuffer({ texture: target() }, { buffer, bytesPerRow: SIDE * 4 }, [SIDE, SIDE]),
      ).then((bytes) => new Uint8Array(bytes)),
  };
}

export async function readBack(
  device: GPUDevice,
  size: number,
  copy: (encoder: GPUCommandEncoder, into: GPUBuffer) => void,
): Promise<ArrayBuffer> {
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  copy(encoder, buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const bytes = buffer.getMappedRange().slice(0);
  buffer.destroy();
  return bytes;
}
