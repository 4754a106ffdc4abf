import { afterEach, beforeEach, expect } from 'vitest';

/** A shader that fails sends its emitter to the CPU, where a test of a GPU would pass and prove nothing. */
function forbidFallbacks() {
  const { warn } = console;
  const fallbacks: string[] = [];
  beforeEach(() => {
    console.warn = (...parts) =>
      /runs on the CPU/.test(parts[0]) ? fallbacks.push(parts.join(' ')) : warn(...parts);
  });
  afterEach(() => {
    console.warn = warn;
    expect(fallbacks.splice(0)).toEqual([]);
  });
}

/** Fails each test during which WebGL reports an error. */
export function forbidGlErrors(gl: WebGL2RenderingContext) {
  forbidFallbacks();
  afterEach(() => expect(gl.getError(), 'gl.getError()').toBe(gl.NO_ERROR));
}

/** Fails each test during which WebGPU reports a validation error. */
export function forbidDeviceErrors(device: GPUDevice) {
  forbidFallbacks();
  beforeEach(() => void device.pushErrorScope('validation'));
  afterEach(async () => expect((await device.popErrorScope())?.message).toBeUndefined());
}
