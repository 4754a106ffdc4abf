import type { Command } from 'commander';
import type { GivenTextures } from '../../loading/precompile-file.js';
import { networkOption, rootOption } from '../options/access.js';
import { withEffectOptions } from '../options/effect.js';
import { expected } from '../options/parse.js';
import { textureOption } from '../options/texture.js';

export function addCompile(program: Command): void {
  withEffectOptions(program.command('compile'))
    .description('compile an effect ahead of time, so that a page fetches no compiler')
    .argument('<effect>', "a preset's name, an effect file, or a file that can be imported")
    .requiredOption('-o, --output <file.json>', 'the compiled effect to write')
    .option(
      '--given <name[=image]>',
      'a texture that the program gives to load, and a sample of it (default: a square); may be repeated',
      parseGiven,
    )
    .addOption(textureOption())
    .addOption(rootOption())
    .addOption(networkOption())
    .addHelpText('after', '\nExample:\n  iskra compile teardrop-fire -o fire.compiled.json')
    .action(async (effect: string, flags) => (await import('../compile.js')).compile(effect, flags));
}

function parseGiven(text: string, earlier: GivenTextures = {}): GivenTextures {
  const [, name, sample] = /^([^=]+)(?:=(.+))?$/s.exec(text) ?? [];
  if (!name) return expected('a name, or a name and an image, such as hero=hero.png');
  return { ...earlier, [name]: sample ?? true };
}
