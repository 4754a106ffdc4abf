import { FRAME } from '../contenders/contender.js';
import { expectedCount, sparks, type Player, type Scene } from '../features/scene.js';
import { serve } from '../harness/serve.js';

const SAMPLE_MS = 200;
const MIN_FRAMES = 3;

let player: Player;

const methods = {
  /** Plays until births and deaths balance, checks the count, and gives the mean height. */
  async start(engine: 'iskra' | 'quarks', scene: Scene): Promise<number> {
    const { play } = await (engine === 'iskra'
      ? import('../features/iskra.js')
      : import('../features/quarks.js'));
    player = await play(scene);
    for (let time = 0; time < sparks.lifetime + sparks.scatter + 1; time += FRAME) player.frame();
    const heights = player.heights();
    if (Math.abs(heights.length / expectedCount(scene) - 1) > 0.1) {
      throw new Error(
        `${engine} has ${heights.length} sprites or points, where ${expectedCount(scene)} are due`,
      );
    }
    return heights.reduce((sum, y) => sum + y, 0) / heights.length;
  },

  millisecondsPerFrame(): number {
    player.frame();
    const start = performance.now();
    let frames = 0;
    for (; frames < MIN_FRAMES || performance.now() - start < SAMPLE_MS; frames++) player.frame();
    return (performance.now() - start) / frames;
  },
};

export type FeaturesProbe = typeof methods;
serve(methods);
