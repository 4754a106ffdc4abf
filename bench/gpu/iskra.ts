import { createWorld, type Backend, type BackendName, type World } from 'iskra';
import { frameView } from 'iskra/raster';
import { FRAME, type Workload } from '../contenders/contender.js';
import { fountain, rateFor } from '../contenders/fountain.js';
import plainFountain from '../effects/fountain.json';
import turbulentFountain from '../effects/turbulent-fountain.json';
import type { GpuContender, Surface } from './contender.js';
import { dot } from './texture.js';

export interface IskraHost {
  name: BackendName;
  backend: Backend;
  surface: Surface;
  /** Clears the surface, and draws. */
  draw(world: World): void;
}

export const camera = frameView({ ...fountain.view, center: fountain.view.center as [number, number] }, 1);

/** A reading makes an object of each particle, so a larger workload is cut into instances, and one is read. */
const MOST_IN_AN_INSTANCE = 1_000_000;

export async function iskra(host: IskraHost, workload: Workload): Promise<GpuContender> {
  const { alive, turbulent, instances = Math.ceil(alive / MOST_IN_AN_INSTANCE) } = workload;
  const world = createWorld(host.backend);
  const effect = await world.load(turbulent ? turbulentFountain : plainFountain, { textures: { soft: dot } });
  for (const { name, backend } of effect.emitters) {
    if (backend !== host.name) throw new Error(`${name} runs on ${backend}, not ${host.name}`);
  }
  const params = { rate: rateFor(alive / instances) };
  const fountains = Array.from({ length: instances }, () => world.spawn(effect, { params }));

  return {
    surface: host.surface,
    step: () => world.update(FRAME),
    draw: () => host.draw(world),
    frame() {
      world.update(FRAME);
      host.draw(world);
    },
    async read() {
      // The last is the first to lose births when storage runs out.
      const [{ particles, dropped }] = (await fountains.at(-1)!.read()).emitters;
      if (dropped > 0) throw new Error(`${dropped} births found no room`);
      const sprites = particles.map(({ position, size, color }) => ({
        y: position[1],
        size: size as number,
        alpha: color[3],
      }));
      return { sprites, share: 1 / instances };
    },
  };
}
