import type { World } from 'iskra';
import { battle } from '../battle/battle.js';
import { homeCamera, isInView, tenthCameras } from '../battle/cameras.js';
import { allocationsOf } from '../battle/garbage.js';
import { FRAMES_IN_A_ROUND, WARM_UP_FRAMES, type Census, type Setup } from '../battle/setup.js';
import { serve } from '../harness/serve.js';

const CENSUS_FRAMES = 60;
const GARBAGE_FRAMES = 120;

let world: World;
let frame: () => void;
let census: () => Census;
let cameras = [homeCamera];

function play(frames: number): void {
  for (let i = 0; i < frames; i++) frame();
}

const methods = {
  /** `entry` is the URL of the baseline's main entry. Gives the sprites of the last frame, and those in `VIEW`. */
  async start({ presets, count, isCulled }: Setup, entry?: string) {
    const { cpu, createWorld }: typeof import('iskra') = await (entry ? import(entry) : import('iskra'));
    world = createWorld(cpu());
    const update = await battle(world, presets, count);
    // In the order of a layer, which learns its cameras when it is drawn.
    frame = () => {
      update();
      if (isCulled) world.cullTo(cameras);
      world.sprites();
    };
    census = () =>
      Object.fromEntries(world.stats.emitters.map((row) => [`${row.effect}/${row.name}`, row.particles]));
    play(WARM_UP_FRAMES);
    const xs = world.sprites().flatMap(({ x, count }) => [...x.subarray(0, count)]);
    return { sprites: xs.length, inView: xs.filter(isInView).length };
  },

  async startQuarks({ presets, count }: Setup): Promise<void> {
    const { QuarksWorld } = await import('../battle/quarks-world.js');
    const peer = new QuarksWorld();
    frame = await battle(peer, presets, count);
    census = () => peer.census();
    play(WARM_UP_FRAMES);
  },

  /** The mean over a second, since the explosions come in waves. */
  meanCensus(): Census {
    const mean: Census = {};
    for (let i = 0; i < CENSUS_FRAMES; i++) {
      frame();
      for (const [key, count] of Object.entries(census()))
        mean[key] = (mean[key] ?? 0) + count / CENSUS_FRAMES;
    }
    return mean;
  },

  millisecondsPerFrame(): number {
    const start = performance.now();
    play(FRAMES_IN_A_ROUND);
    return (performance.now() - start) / FRAMES_IN_A_ROUND;
  },

  /** A reading of `world.stats` after each frame. */
  millisecondsForStats(): number {
    let total = 0;
    for (let i = 0; i < FRAMES_IN_A_ROUND; i++) {
      frame();
      const start = performance.now();
      if (!world.stats.particles) throw new Error('the stats count no particle');
      total += performance.now() - start;
    }
    return total / FRAMES_IN_A_ROUND;
  },

  /** The milliseconds of each of 600 frames. Each second the camera cuts to a tenth that is not beside the last. */
  framesWithCuts(count: number): number[] {
    const tenths = tenthCameras(count);
    return Array.from({ length: 600 }, (_, i) => {
      if (i % 60 === 0) cameras = [tenths[(3 * (i / 60 + 1)) % 10]];
      const start = performance.now();
      frame();
      return performance.now() - start;
    });
  },

  /** Bytes a frame, by the function that makes them, from the most. */
  async garbage(): Promise<[string, number][]> {
    // V8 boxes numbers in code that it has yet to optimise.
    play(WARM_UP_FRAMES);
    const bytes = await allocationsOf(() => play(GARBAGE_FRAMES));
    return [...bytes]
      .map(([name, sum]): [string, number] => [name, sum / GARBAGE_FRAMES])
      .sort((a, b) => b[1] - a[1]);
  },
};

export type BattleProbe = typeof methods;
serve(methods);
