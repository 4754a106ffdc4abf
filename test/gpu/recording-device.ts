import { createWorld } from 'iskra';
import { GpuBackend } from '../../src/backends/gpu/backend.js';
import { WGSL } from '../../src/codegen/wgsl.js';

/** WebGPU's default `maxStorageBufferBindingSize`. */
const BUFFER_BYTES = 128 * 2 ** 20;

const noCosts = () => ({ submits: 0, passes: 0, uploaded: 0, stores: 0, allocated: 0 });

/** A world on a device that only counts what it is asked for, at loads that a software GPU would take minutes over. */
export function recordedWorld(stepsIntoCopy: boolean) {
  let costs = noCosts();
  let held = 0;
  const made = (fields = {}) => ({ dispose() {}, ...fields });
  const device = made({
    name: 'webgpu',
    dialect: WGSL,
    stepsIntoCopy,
    textureLimit: { side: 8192 },
    slotLimit: ({ layers }) => ({ slots: Math.floor(BUFFER_BYTES / (16 * layers)) }),
    createKernel: async () => made(),
    createDrawProgram: async (source) => made({ source }),
    createTexture: () => made(),
    createStore(slots, shape) {
      const bytes = slots * shape.layers * 16;
      if (bytes > BUFFER_BYTES) throw new RangeError(`a store of ${bytes} bytes`);
      costs.stores++;
      costs.allocated += bytes;
      held += bytes;
      return { slots, shape, dispose: () => (held -= bytes) };
    },
    createChannel: () =>
      made({
        submit(table, passes, count = passes.length) {
          costs.submits++;
          costs.passes += count;
          costs.uploaded += table.vec4s * 16;
        },
        copy() {},
      }),
    release() {},
  });
  return {
    world: createWorld(new (class extends GpuBackend {})(device)),
    heldBytes: () => held,
    costsOf(action: () => unknown) {
      costs = noCosts();
      action();
      return { ...costs };
    },
  };
}
