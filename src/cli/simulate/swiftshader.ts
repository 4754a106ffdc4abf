// Chromium's software Vulkan, for a machine with no GPU.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BAD_INPUT, note } from '../report.js';

/** Where Linux distributions put Chromium, which brings SwiftShader and a Vulkan loader for it. */
const CHROMIUM_FOLDERS = ['/usr/lib/chromium', '/usr/lib64/chromium-browser', '/opt/google/chrome'];
const DRIVER = 'vk_swiftshader_icd.json';

/** The variables that put a new process on SwiftShader. Throws where that is absent, or a driver is named already. */
export function swiftShaderVariables(): NodeJS.ProcessEnv {
  const { VK_ICD_FILENAMES, LD_LIBRARY_PATH } = process.env;
  if (VK_ICD_FILENAMES) throw new Error(`WebGPU finds no adapter with VK_ICD_FILENAMES=${VK_ICD_FILENAMES}`);
  const folder = CHROMIUM_FOLDERS.find((folder) => existsSync(join(folder, DRIVER)));
  if (!folder) {
    throw new Error(
      "WebGPU finds no adapter; install a GPU's driver, or on Linux Chromium for a software one",
    );
  }
  return {
    VK_ICD_FILENAMES: join(folder, DRIVER),
    LD_LIBRARY_PATH: [LD_LIBRARY_PATH, folder].filter(Boolean).join(delimiter),
  };
}

/** Gives Node's exit status. It takes a new process, since the path to the loader is read only at the start. */
export function runOnSwiftShader(args: string[]): number {
  const env = { ...process.env, ...swiftShaderVariables() };
  note('WebGPU finds no GPU, so this runs in software, on the SwiftShader of Chromium');
  return spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? BAD_INPUT;
}
