import { cpu, type CpuOptions } from '../backends/cpu/index.js';
import { World } from '../runtime/world.js';
import { loadEffect } from './load.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { LoadOptions } from '../runtime/load-options.js';
import type { Effect } from '../runtime/effect.js';
import { CULLING } from '../runtime/culling.js';

/** Loads an effect into a world of its own. */
export type Load = (file: EffectFile, options: LoadOptions) => Promise<Effect>;

/** Loads each effect into a new world on the CPU. */
export function inOwnWorld(options?: CpuOptions): Load {
  return (file, loadOptions) => new World(cpu(options), {}, loadEffect, CULLING).load(file, loadOptions);
}
