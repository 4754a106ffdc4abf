import { createWorld } from 'iskra';
import type { Backend, Instance, SpawnOptions, World } from '../../conformance/stage.js';
import { perform, type Call } from './calls.js';
import { isSolid } from './mend.js';

/** Lends a world that has loaded the file, and disposes of it at once, since a long run makes thousands. */
export async function withEffect<T>(
  backend: Backend,
  file: object,
  yDown: boolean,
  use: (world: World, spawn: (options?: SpawnOptions) => Instance) => Promise<T>,
) {
  const world = createWorld(backend, { yDown, isSolid });
  try {
    const effect = await world.load(file);
    return await use(world, (options) => world.spawn(effect, options));
  } finally {
    world.dispose();
  }
}

/** For each script, what a new instance holds at its end. */
export const readingsAfter = (
  backend: Backend,
  file: object,
  yDown: boolean,
  scripts: Call[][],
  options?: SpawnOptions,
) =>
  withEffect(backend, file, yDown, async (world, spawn) => {
    const readings = [];
    for (const script of scripts) {
      const fx = spawn({ seed: 7, ...options });
      for (const call of script) perform(call, world, fx);
      readings.push(await fx.read());
      fx.dispose();
    }
    return readings;
  });
