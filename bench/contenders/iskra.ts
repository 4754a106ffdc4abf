import * as present from 'iskra';
import plainFountain from '../effects/fountain.json';
import turbulentFountain from '../effects/turbulent-fountain.json';
import { FRAME, type CreateContender, type Sprite, type Workload } from './contender.js';
import { rateFor } from './fountain.js';

type Backend = 'wasm' | 'interpreter';

/** `engine` is the main entry of some commit. */
export function iskra(backend: Backend, engine = present): CreateContender {
  return async (workload) => {
    const { world, sprites } = await spawnFountains(backend, workload, engine);
    return {
      frame() {
        world.update(FRAME);
        world.sprites();
      },
      sprites,
    };
  };
}

export async function spawnFountains(
  backend: Backend,
  { alive, turbulent, instances = 1 }: Workload,
  { cpu, createWorld } = present,
) {
  const world = createWorld(cpu({ wasm: backend === 'wasm' }));
  const effect = await world.load(turbulent ? turbulentFountain : plainFountain);
  for (const emitter of effect.emitters) {
    if (emitter.backend !== backend)
      throw new Error(`${emitter.name} runs on ${emitter.backend}, not ${backend}`);
  }
  const params = { rate: rateFor(alive / instances) };
  const fountains = Array.from({ length: instances }, (_, i) =>
    world.spawn(effect, { position: [i % 32, 0, Math.floor(i / 32)], params }),
  );

  function* sprites(): Iterable<Sprite> {
    for (const { count, y, width, color } of world.sprites()) {
      for (let i = 0; i < count; i++) yield { y: y[i], size: width[i], alpha: color[4 * i + 3] / 255 };
    }
  }
  return { world, fountains, sprites };
}
