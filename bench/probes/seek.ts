import type { Workload } from '../contenders/contender.js';
import { spawnFountains } from '../contenders/iskra.js';
import { checkSteadyState } from '../contenders/steady-state.js';
import { serve } from '../harness/serve.js';

let workload: Workload;
let scene: Awaited<ReturnType<typeof spawnFountains>>;

const methods = {
  async start(given: Workload): Promise<void> {
    workload = given;
    scene = await spawnFountains('wasm', workload);
  },

  /** From time 0, and up to the sprites, so that work put off until drawing counts too. */
  millisecondsToSeek(time: number): number {
    const [fountain] = scene.fountains;
    fountain.seek(0);
    const start = performance.now();
    fountain.seek(time);
    scene.world.sprites();
    const elapsed = performance.now() - start;
    checkSteadyState(scene.sprites(), workload);
    return elapsed;
  },
};

export type SeekProbe = typeof methods;
serve(methods);
