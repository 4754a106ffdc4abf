// Building shaders is most of what a software GPU spends on a test, and tests repeat more than half of them.
// With these, the driver still builds every distinct source, but once. They are not for a file that counts
// compilations or leaked programs.
import type { Resource } from '../../src/backends/gpu/device.js';
import { GlDevice } from '../../src/backends/webgl2/device.js';

function memo<Value>() {
  const values = new Map<string, Value>();
  return (key: unknown, make: () => Value): Value => {
    const text = JSON.stringify(key);
    if (!values.has(text)) values.set(text, make());
    return values.get(text)!;
  };
}

/** Has all back ends on this context share their programs, which then last as long as the page. */
export function buildProgramsOnce(gl: WebGL2RenderingContext) {
  for (const method of ['createKernel', 'createDrawProgram'] as const) {
    const [create, once] = [GlDevice.prototype[method], memo<Promise<Resource>>()];
    GlDevice.prototype[method] = async function (this: GlDevice, source) {
      if (this.gl !== gl) return create.call(this, source);
      const key = [this.grade, { ...source, label: undefined }];
      const [program] = await Promise.all([
        once(key, () => create.call(this, source)),
        this.shared.copierReady,
      ]);
      return { ...program, dispose() {} };
    };
  }
}

/** Has the device answer an equal descriptor with the same module or pipeline. A shader has only one layout. */
export function buildPipelinesOnce(device: GPUDevice) {
  const once = memo<object>();
  const numbers = new Map<unknown, number>();
  const describe = (key: string, value: unknown) =>
    key === 'label' ? undefined : key === 'module' ? numbers.get(value) : value;
  for (const method of [
    'createShaderModule',
    'createComputePipelineAsync',
    'createRenderPipelineAsync',
    'createRenderPipeline',
  ]) {
    const create = device[method].bind(device);
    device[method] = (descriptor: object) => {
      const made = once([method, JSON.stringify(descriptor, describe)], () => create(descriptor));
      if (!numbers.has(made)) numbers.set(made, numbers.size);
      return made;
    };
  }
}

/** For a file that never draws. The shaders for drawing are still compiled and checked, but get no pipeline. */
export function skipDrawPipelines(device: GPUDevice) {
  for (const method of ['createComputePipelineAsync', 'createRenderPipelineAsync']) {
    const create = device[method].bind(device);
    device[method] = async (descriptor: GPUObjectDescriptorBase) =>
      descriptor.label?.startsWith('drawing of ') ? undefined : create(descriptor);
  }
}
