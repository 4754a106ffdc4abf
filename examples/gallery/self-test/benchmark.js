// The fountain of `npm run bench`, at growing sizes.
import { checkSteadyState, FRAMES_TO_SETTLE } from '../../../bench/contenders/steady-state.js';

const SIZES = [10_000, 100_000, 1_000_000];
/** One instance is read back for the check, and a phone has no room for a larger reading. */
const MOST_IN_AN_INSTANCE = 100_000;
/** Ten times the work of a slower frame might have the system reset the GPU. */
const SLOWEST_TO_GROW_MS = 10;
/** Long beside the 100 ms that Firefox takes to say that its GPU has finished. */
const SAMPLE_MS = 600;

const pause = () => new Promise((resolve) => setTimeout(resolve));

async function timeFrames({ frame, surface }, count) {
  const start = performance.now();
  for (let done = 0; done < count; done++) frame();
  await surface.finish();
  return performance.now() - start;
}

/** Throws unless the particles are where physics puts them, and the picture, if there is one, shows some. */
async function check({ read, frame, surface }, alive) {
  const { sprites, share } = await read();
  checkSteadyState(sprites, { alive: alive * share });
  frame();
  const pixels = await surface.pixels?.();
  if (pixels?.every((byte, at) => byte === 0 || at % 4 === 3)) throw new Error('the picture is black');
}

async function millisecondsOfFrame(createFountain, alive) {
  const fountain = await createFountain({ alive, instances: Math.ceil(alive / MOST_IN_AN_INSTANCE) });
  for (let frame = 1; frame <= FRAMES_TO_SETTLE; frame++) {
    fountain.step();
    if (frame % 32 === 0) await fountain.surface.finish().then(pause);
  }
  await check(fountain, alive);
  for (let count = 1; ; count *= 2) {
    const milliseconds = await timeFrames(fountain, count);
    if (milliseconds >= SAMPLE_MS) return milliseconds / count;
    await pause();
  }
}

/** Adds a figure to `result` for each size that the device takes in its stride. */
export async function runBenchmark({ createFountain }, result, { signal, onProgress }) {
  for (const alive of SIZES) {
    if (signal.aborted) return;
    const title = `benchmark › ${alive.toLocaleString('en')} particles`;
    onProgress(title);
    try {
      const milliseconds = await millisecondsOfFrame(createFountain, alive);
      result.figures.push({ alive, milliseconds });
      if (milliseconds > SLOWEST_TO_GROW_MS) return;
    } catch (error) {
      result.failures.push({ title, message: error.message });
      return;
    }
  }
}
