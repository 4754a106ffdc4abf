import type { Command } from 'commander';
import { parseFps, parseSeconds, expected } from '../options/parse.js';
import { stageCommand } from './stage-command.js';

export function addSimulate(program: Command): void {
  stageCommand(program, 'simulate', ['webgpu'])
    .description('print the living particles at one moment, as JSON')
    .requiredOption('-t, --time <seconds>', 'the time to simulate to', parseSeconds)
    .option('--fps <n>', 'plays to that time in updates of 1/n s, instead of seeking', parseUpdateRate)
    .addHelpText('after', '\nExample:\n  iskra simulate implosion --time 0.5 --param radius=2 > sparks.json')
    .action(async (effect: string, options) =>
      (await import('../simulate/simulate.js')).simulate(effect, options),
    );
}

function parseUpdateRate(text: string): number {
  const fps = parseFps(text);
  // Times within a microsecond count as equal.
  return fps <= 1e6 ? fps : expected('a rate of up to 1,000,000');
}
