import { type Command, Option } from 'commander';
import { networkOption, rootOption } from '../access.js';
import { withChoreography } from '../choreography.js';
import { fieldOption } from '../fields.js';
import { withEffectOptions } from '../import/effect-options.js';
import { parseParam, parseSeed } from '../parse-options.js';
import { textureOption } from '../texture-option.js';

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
