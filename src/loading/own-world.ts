import { cpu, type CpuOptions } from '../backends/cpu/index.js';
import { World } from '../runtime/world.js';
import { type LoadedFile, loadEffect } from './load.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { LoadOptions } from '../runtime/load-options.js';
import type { Effect } from '../runtime/effect.js';
import { CULLING } from '../runtime/culling/index.js';

/** Loads an effect into a world of its own. */
export type Load = (file: EffectFile, options: LoadOptions) => Promise<Effect>;

/** `known` with the view of `file`, if they are one and the same in all else. */
function reframed(known: LoadedFile, file: EffectFile): LoadedFile | undefined {
  const { view } = file;
  const keys = Object.keys({ ...known.file, ...file }) as (keyof EffectFile)[];
  if (!view || keys.some((key) => key !== 'view' && file[key] !== known.file[key])) return undefined;
  const [x = 0, y = 0] = view.center ?? [];
  return { ...known, file, findView: () => ({ ...view, center: [x, y] }) };
}

/** Loads each effect into a new world on the CPU. `known` has the same textures, and is not compiled again. */
export function inOwnWorld(options?: CpuOptions, known?: LoadedFile): Load {
  return (file, loadOptions) => {
    const same = known && reframed(known, file);
    return new World(cpu(options), {}, same ? async () => same : loadEffect, CULLING).load(file, loadOptions);
  };
}
