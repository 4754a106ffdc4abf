import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** What is used of the `webgpu` package, an optional peer that holds Dawn. */
interface Dawn {
  create(flags: string[]): GPU;
  globals: object;
}

/** Dawn crashes when its entry point is garbage collected, so each is kept as long as its device. */
const entryPoints = new WeakMap<GPUDevice, GPU>();

function findDawn(): string {
  try {
    // Unlike `import`, this also looks in NODE_PATH.
    return createRequire(import.meta.url).resolve('webgpu');
  } catch {
    throw new Error('WebGPU in Node needs the optional package "webgpu"; add it with: npm install webgpu');
  }
}

/** A device with its adapter's largest buffers, or undefined where there is no adapter. */
export async function requestDawnDevice(): Promise<GPUDevice | undefined> {
  const dawn: Dawn = await import(pathToFileURL(findDawn()).href);
  Object.assign(globalThis, dawn.globals);
  const gpu = dawn.create([]);
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return undefined;
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  const device = await adapter.requestDevice({
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize },
  });
  entryPoints.set(device, gpu);
  return device;
}
