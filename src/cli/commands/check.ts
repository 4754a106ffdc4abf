import type { Command } from 'commander';
import { type AccessFlags, networkOption, rootOption } from '../options/access.js';
import { withEffectOptions } from '../options/effect.js';
import { textureOption } from '../options/texture.js';

export function addCheck(program: Command): void {
  withEffectOptions(program.command('check'))
    .description('report every error in effect files')
    .argument('<files...>', 'effect files, or names of presets')
    .addOption(textureOption())
    .addOption(rootOption())
    .addOption(networkOption())
    .addHelpText('after', '\nExample:\n  iskra check effects/*.json')
    .action(async (files: string[], flags: AccessFlags) => (await import('../check.js')).check(files, flags));
}
