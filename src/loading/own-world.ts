import { cpu, type CpuOptions } from '../backends/cpu/index.js';
import type { Load } from '../bake/job.js';
import { World } from '../runtime/world.js';
import { loadEffect } from './load.js';

/** Loads each effect into a new world on the CPU. */
export function inOwnWorld(options?: CpuOptions): Load {
  return (file, loadOptions) => new World(cpu(options), {}, loadEffect).load(file, loadOptions);
}
