import type { World } from 'iskra';
import { FRAME } from '../contenders/contender.js';
import { rateFor } from '../contenders/fountain.js';
import plainFountain from '../effects/fountain.json';
import type { Api } from '../gpu/contender.js';
import { dot } from '../gpu/texture.js';
import { ALIVE, CUBES, type Fountain } from './scene.js';

/** `unit` is the fountain's unit in the host's, and is negative where y runs down. */
export async function iskraFountain(world: World, api: Api, unit = 1, cubes = false): Promise<Fountain> {
  const draw = { type: 'mesh', mesh: 'cube', tumble: 180 };
  const file = cubes
    ? { ...plainFountain, emitters: [{ ...plainFountain.emitters[0], draw }] }
    : plainFountain;
  const effect = await world.load(file, { textures: { soft: dot } });
  const [{ backend }] = effect.emitters;
  if (backend !== api.toLowerCase()) throw new Error(`the fountain runs on ${backend}, not ${api}`);
  const scale = Math.abs(unit);
  const instance = world.spawn(effect, { scale, params: { rate: rateFor(cubes ? CUBES : ALIVE) } });
  return {
    update: () => world.update(FRAME),
    sprites: async () =>
      (await instance.read()).emitters[0].particles.map(({ position, size, color }) => ({
        y: position[1] / unit,
        size: (size as number) / scale,
        alpha: color[3],
      })),
  };
}
