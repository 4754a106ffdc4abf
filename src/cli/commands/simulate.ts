import { once } from 'node:events';
import type { Command } from 'commander';
import { parseFps, parseSeconds } from '../parse-options.js';
import { readingJson } from '../reading-json.js';
import { openStage, type Stage, stageCommand, type StageOptions } from '../stage.js';

interface SimulateOptions extends StageOptions {
  time: number;
  fps?: number;
}

export function addSimulate(program: Command): void {
  stageCommand(program, 'simulate')
    .description('print the living particles at one moment, as JSON')
    .requiredOption('-t, --time <seconds>', 'the moment', parseSeconds)
    .option('--fps <n>', 'get there by updates of 1/n s instead of a seek', parseFps)
    .addHelpText('after', '\nExample:\n  iskra simulate implosion --time 0.5 --param radius=2 > sparks.json')
    .action(simulate);
}

async function simulate(argument: string, options: SimulateOptions): Promise<void> {
  const stage = await openStage(argument, options);
  if (options.fps) playUntil(stage, options.time, options.fps);
  else stage.instance.seek(options.time);

  for (const chunk of readingJson(await stage.instance.read())) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

/** Each step is the gap between two frame times, so that the steps add up to `end` exactly. */
function playUntil({ world }: Stage, end: number, fps: number): void {
  for (let frame = 1, now = 0; now < end; frame++) {
    const next = Math.min(frame / fps, end);
    world.update(next - now);
    now = next;
  }
}
