import { afterEach, beforeEach, expect } from 'vitest';

/** Fails each test during which WebGL reports an error. */
export function forbidGlErrors(gl: WebGL2RenderingContext) {
  afterEach(() => expect(gl.getError(), 'gl.getError()').toBe(gl.NO_ERROR));
}

/** Fails each test during which WebGPU reports a validation error. */
export function forbidDeviceErrors(device: GPUDevice) {
  beforeEach(() => void device.pushErrorScope('validation'));
  afterEach(async () => expect((await device.popErrorScope())?.message).toBeUndefined());
}
