import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BAD_INPUT, note } from './report.js';

/** What is used of the `webgpu` package, an optional peer that holds Dawn. */
interface Dawn {
  create(flags: string[]): GPU;
  globals: object;
}

/** Where Linux distributions put Chromium, which brings SwiftShader and a Vulkan loader for it. */
const CHROMIUM_FOLDERS = ['/usr/lib/chromium', '/usr/lib64/chromium-browser', '/opt/google/chrome'];
const SWIFTSHADER_DRIVER = 'vk_swiftshader_icd.json';

/** Dawn goes down when its entry point is collected, so each lives as long as its device. */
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

/**
 * Runs Node on Chromium's software Vulkan, and gives its exit status. It takes a new process, since the
 * path to the loader is read only at the start. Throws where that is absent, or a driver is named already.
 */
export function runOnSwiftShader(args: string[]): number {
  const { VK_ICD_FILENAMES, LD_LIBRARY_PATH } = process.env;
  if (VK_ICD_FILENAMES) throw new Error(`WebGPU finds no adapter with VK_ICD_FILENAMES=${VK_ICD_FILENAMES}`);
  const folder = CHROMIUM_FOLDERS.find((folder) => existsSync(join(folder, SWIFTSHADER_DRIVER)));
  if (!folder) {
    throw new Error(
      "WebGPU finds no adapter; install a GPU's driver, or on Linux Chromium for a software one",
    );
  }
  note('WebGPU finds no GPU, so this runs in software, on the SwiftShader of Chromium');
  const env = {
    ...process.env,
    VK_ICD_FILENAMES: join(folder, SWIFTSHADER_DRIVER),
    LD_LIBRARY_PATH: [LD_LIBRARY_PATH, folder].filter(Boolean).join(delimiter),
  };
  return spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? BAD_INPUT;
}
