import type { Command } from 'commander';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report every mistake in effect files')
    .argument('<files...>', 'effect files, or names of presets')
    .addHelpText('after', '\nExample:\n  iskra check effects/*.json')
    .action(async (files: string[]) => (await import('../check.js')).check(files));
}
