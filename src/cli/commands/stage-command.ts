import { type Command, Option } from 'commander';
import { networkOption, rootOption } from '../options/access.js';
import { withChoreography } from '../options/choreography.js';
import { fieldOption } from '../options/field.js';
import { withEffectOptions } from '../options/effect.js';
import { parseParam, parseSeed } from '../options/parse.js';
import { textureOption } from '../options/texture.js';

/** Adds a command that plays an effect, with the argument and the options that `openStage` takes. */
export function stageCommand(program: Command, name: string, moreBackends: string[] = []): Command {
  const backend = new Option('--backend <name>', 'the back end that simulates');
  return withChoreography(withEffectOptions(program.command(name)))
    .argument('<effect>', "a preset's name, an effect file, or a file that can be imported")
    .option('--seed <n>', 'the seed of all random values', parseSeed, 0)
    .option(
      '--param <name=value>',
      'sets a param, as in heat=2, wind=1,0,0, tint=#ff8800 or "heat=1 + sin(time)"; may be repeated',
      parseParam,
    )
    .addOption(textureOption())
    .addOption(fieldOption())
    .addOption(backend.choices(['cpu', 'wasm', 'interpreter', ...moreBackends]).default('cpu'))
    .addOption(rootOption())
    .addOption(networkOption());
}
