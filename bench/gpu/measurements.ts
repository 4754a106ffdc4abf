import type { Workload } from '../contenders/contender.js';
import { checkSteadyState, FRAMES_TO_SETTLE } from '../contenders/steady-state.js';
import type { CreateGpuContender, GpuContender } from './contender.js';
import { countCalls, type Calls } from './count-calls.js';

const SAMPLE_MS = 60;
const MOST_IN_A_BATCH = 256;
const BURST = 4;

/** The methods of a probe that holds one contender, in a page or in Node. */
export function measurements(create: CreateGpuContender) {
  let contender: GpuContender;
  let workload: Workload;
  const batches = { step: 1, frame: 1 };

  async function timeBatch(work: 'step' | 'frame'): Promise<number> {
    const count = batches[work];
    const start = performance.now();
    for (let done = 0; done < count; done++) contender[work]();
    await contender.surface.finish();
    const each = (performance.now() - start) / count;
    batches[work] = Math.min(Math.ceil(SAMPLE_MS / each), MOST_IN_A_BATCH);
    return each;
  }

  return {
    /** Plays until births and deaths balance, and has every pipeline built. */
    async start(given: Workload): Promise<void> {
      workload = given;
      contender = await create(workload);
      for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
        contender.step();
        if (frame % 16 === 0) await contender.surface.finish();
      }
      for (const work of ['frame', 'frame', 'step', 'step'] as const) await timeBatch(work);
    },

    /** Throws unless the particles on the GPU are the fountain's. */
    async check(): Promise<void> {
      const { sprites, share, ages } = await contender.read();
      checkSteadyState(sprites, { ...workload, alive: workload.alive * share }, ages);
    },

    /** The mean of a frame's colour channels, from 0 to 1. */
    async brightness(): Promise<number> {
      contender.frame();
      const pixels = await contender.surface.pixels();
      const sum = pixels.reduce((sum, value, at) => (at % 4 < 3 ? sum + value : sum), 0);
      if (sum === 0) throw new Error('the frame is black');
      return sum / (255 * pixels.length * 0.75);
    },

    /** Until the GPU has finished. A batch shares one wait, which would otherwise outweigh a fast step. */
    milliseconds: timeBatch,

    /**
     * The calls of a frame alone, in a burst too short to fill the GPU's queue. The fastest counts: the first
     * finds cold caches, and a software adapter takes the thread's core, both more so with more particles.
     */
    async hostMilliseconds(): Promise<number> {
      let fastest = Infinity;
      for (let frame = 0; frame < BURST; frame++) {
        const start = performance.now();
        contender.frame();
        fastest = Math.min(fastest, performance.now() - start);
      }
      await contender.surface.finish();
      return fastest;
    },

    /** The draws and dispatches of the busiest step in a second, and those of drawing. */
    async calls(): Promise<{ step: number; draw: Calls }> {
      const steps = Array.from({ length: 60 }, () => countCalls(contender.step));
      const step = Math.max(...steps.map(({ draws, dispatches }) => draws + dispatches));
      const draw = countCalls(() => contender.draw?.());
      await contender.surface.finish();
      if (draw.draws === 0) throw new Error('no draw call was seen');
      return { step, draw };
    },
  };
}

export type Measurements = ReturnType<typeof measurements>;
