import type { Command } from 'commander';
import { parseFps, parseSeconds } from '../parse-options.js';
import { stageCommand } from './stage-command.js';

export function addSimulate(program: Command): void {
  stageCommand(program, 'simulate', ['webgpu'])
    .description('print the living particles at one moment, as JSON')
    .requiredOption('-t, --time <seconds>', 'the moment', parseSeconds)
    .option('--fps <n>', 'get there by updates of 1/n s instead of a seek', parseFps)
    .addHelpText('after', '\nExample:\n  iskra simulate implosion --time 0.5 --param radius=2 > sparks.json')
    .action(async (effect: string, options) =>
      (await import('../simulate/simulate.js')).simulate(effect, options),
    );
}
