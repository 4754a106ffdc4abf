import type { Store } from '../gpu/device.js';
import { StateGuard } from './host-state.js';
import type { GlStore } from './store.js';

/** WebGL cannot call back when a fence has passed. */
const POLL_MILLISECONDS = 4;

export async function read(source: Store): Promise<Uint32Array> {
  const store = source as GlStore;
  const { gl, width, height, slots } = store;
  const { layers } = store.shape;
  const records = new Uint32Array(slots * layers * 4);
  const pixels = new Uint32Array(width * height * 4);
  StateGuard.during(gl, (guard) => {
    guard.usePlainPixels(true);
    for (let layer = 0; layer < layers; layer++) {
      store.bindLayers(guard, gl.READ_FRAMEBUFFER, layer, 1);
      gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, pixels);
      for (let i = 0; i < slots * 4; i++) records[((i >> 2) * layers + layer) * 4 + (i & 3)] = pixels[i];
    }
  });
  return records;
}

/** Goes through a buffer, which is fetched only once a fence says that the GPU has filled it. */
export async function readWithoutStalling(source: Store): Promise<Uint32Array> {
  const store = source as GlStore;
  const { gl, width, height } = store;
  const pixels = new Uint32Array(width * height * 4);
  const buffer = gl.createBuffer();
  const withBuffer = (work: (guard: StateGuard) => void): void =>
    StateGuard.during(gl, (guard) => {
      guard.usePlainPixels(true);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
      work(guard);
    });
  withBuffer((guard) => {
    gl.bufferData(gl.PIXEL_PACK_BUFFER, pixels.byteLength, gl.STREAM_READ);
    store.bindLayers(guard, gl.READ_FRAMEBUFFER, 0, 1);
    gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0);
  });
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const isGone = (): boolean => !gl.isSync(fence);
  while (!isGone() && gl.getSyncParameter(fence as WebGLSync, gl.SYNC_STATUS) !== gl.SIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
  // A context that was lost meanwhile has taken both with it.
  if (isGone()) return pixels;
  withBuffer(() => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, pixels));
  gl.deleteSync(fence);
  gl.deleteBuffer(buffer);
  return pixels;
}
