import { choreograph, cpu, createWorld, type Instance, type World } from 'iskra';
import { serve } from '../harness/serve.js';

const SEEKS = 20;

let world: World;
let comet: Instance;

const methods = {
  async start(): Promise<void> {
    const dust = { spawn: { perDistance: 5000 }, lifetime: 2, speed: 1, inheritVelocity: 0.25 };
    world = createWorld(cpu());
    comet = world.spawn(await world.load({ version: 1, emitters: [dust] }));
    choreograph(comet, { position: (time) => [Math.cos(time), Math.sin(time)] });
  },

  millisecondsPerSeekBack(from: number): number {
    comet.seek(from);
    const start = performance.now();
    for (let i = 1; i <= SEEKS; i++) {
      comet.seek(from - i / 10);
      world.sprites();
    }
    return (performance.now() - start) / SEEKS;
  },
};

export type ChoreographyProbe = typeof methods;
serve(methods);
