import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageFolder } from '../harness/paths.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, atMost, figure, type Figure, ratio, type Suite } from '../harness/suite.js';
import { measureVideos } from './bake-video.js';
import { measureTrimming } from './sheet-pixels.js';

const MAIN = join(packageFolder, 'dist/cli/main.js');
/** A round takes most of a minute. */
const MOST_ROUNDS = 3;
const OUTPUTS = { 'PNG sequence': 'f-%04d.png', GIF: 'f.gif', sheet: 'f.png' };
/** Prints the most kilobytes that the process held, its workers included. */
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** Runs the whole command, start-up included, in a folder of its own. */
async function measure(options: string): Promise<{ seconds: number; megabytes: number }> {
  const cwd = mkdtempSync(join(tmpdir(), 'iskra-bake-'));
  try {
    const args = ['--import', PRINT_PEAK, MAIN, 'bake', ...options.split(' ')];
    const start = performance.now();
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
    const seconds = (performance.now() - start) / 1000;
    return { seconds, megabytes: Number(stdout) / 1024 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function measureWorkers(
  rounds: number,
  label: string,
  output: string,
  duration = 4,
): Promise<Figure[]> {
  const bakeWith = (workers: number) => async () =>
    (await measure(`campfire -o ${output} --duration ${duration} --loop --workers ${workers}`)).seconds;
  const [one, two] = await interleave(rounds, [bakeWith(1), bakeWith(2)]);
  return [
    figure(`${label}, one worker`, one, 's'),
    figure(`${label}, two workers`, two, 's'),
    ratio(`${label}, two workers against one`, one, two, atLeast(1.6)),
  ];
}

async function measureMemory(): Promise<Figure[]> {
  const peakOf = async (seconds: number) => [
    (await measure(`sparks -o f-%05d.png --duration ${seconds} --size 128x128 --workers 2`)).megabytes,
  ];
  // The shortest ends before the heaps have reached their working size.
  const [short, long, longest] = [await peakOf(20), await peakOf(200), await peakOf(800)];
  return [
    figure('Peak memory, a sequence of 600 frames', short, 'MB'),
    figure('Peak memory, a sequence of 6,000 frames', long, 'MB'),
    figure('Peak memory, a sequence of 24,000 frames', longest, 'MB'),
    ratio('Peak memory, 24,000 frames against 6,000', longest, long, atMost(1.1)),
  ];
}

export const bake: Suite = {
  description: 'baking a loop of campfire, 120 frames of 640 x 480; videos; and the memory of long bakes',

  async run({ rounds }) {
    const figures: Figure[] = [];
    for (const [label, output] of Object.entries(OUTPUTS))
      figures.push(...(await measureWorkers(Math.min(rounds, MOST_ROUNDS), label, output)));
    // Every thread compiles the effect first, which weighs less in a longer bake.
    figures.push(...(await measureWorkers(1, 'PNG sequence of 600 frames', 'f-%04d.png', 20)));
    figures.push(...(await measureMemory()), ...(await measureVideos(Math.min(rounds, MOST_ROUNDS))));
    return [...figures, ...measureTrimming(MAIN)];
  },
};
