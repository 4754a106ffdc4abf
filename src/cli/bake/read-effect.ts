import { constantsOf } from '../../bake/choreography/options.js';
import { checkSource } from '../../loading/check-source.js';
import { loadEffect, type LoadedFile } from '../../loading/load.js';
import { CULLING } from '../../runtime/culling/index.js';
import { World } from '../../runtime/world.js';
import type { Size } from '../options/parse.js';
import { loadAny } from '../load-any.js';
import { backendFor, checkBackend, effectPath, type StageOptions, reportLoaded } from '../stage.js';

/** Loads an effect as the other commands do, and keeps the file and the textures, which the workers need. */
export async function readEffect(
  argument: string,
  { param, backend, ...flags }: StageOptions,
  { width, height }: Size,
): Promise<{ compiled: LoadedFile; inputs: readonly URL[] }> {
  let compiled!: LoadedFile;
  // This world only checks, so it builds no WASM unless that is what it has to check.
  const runner = backendFor(backend === 'cpu' ? 'interpreter' : backend);
  const world = new World(
    runner,
    {},
    async (...request) => (compiled = await loadEffect(...request)),
    CULLING,
  );
  const leastSide = Math.max(width, height);
  const loaded = await loadAny(world, effectPath(argument), { ...flags, leastSide });
  const { effect, inputs } = loaded;
  checkBackend(effect, backend);
  // Refuses a param that the effect does not have.
  world.spawn(effect, { params: constantsOf(param), prewarm: 0 });
  reportLoaded(argument, loaded, param);
  world.dispose();
  return { compiled: await checkSource(compiled, argument), inputs };
}
