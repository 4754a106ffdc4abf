import { type Command, CommanderError } from 'commander';
import { printable } from '../../messages/wording.js';
import type { AccessFlags } from './access.js';

async function printEffects(files: string[], { root }: AccessFlags): Promise<void> {
  const [{ listFile }, { effectPath }] = await Promise.all([
    import('../import/import-file.js'),
    import('../stage.js'),
  ]);
  for (const file of files)
    for (const name of await listFile(effectPath(file), { root }))
      console.log(printable(files.length > 1 ? `${file}: ${name}` : name));
}

/** Adds `--effect` and `--list`, for a file of another engine that holds several effects. */
export function withEffectOptions(command: Command): Command {
  return command
    .option(
      '--effect <name>',
      "takes this one of an imported file's effects; may be repeated (default: all)",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .option('--list', "prints the names of an imported file's effects, and does nothing else")
    .on('option:list', () => command.options.forEach((option) => option.makeOptionMandatory(false)))
    .hook('preAction', async () => {
      if (!command.opts().list) return;
      if (command.args.length === 0) command.error('error: --list needs a file');
      await printEffects(command.args, command.opts());
      // As `--help` ends a command.
      throw new CommanderError(0, 'iskra.listed', '');
    });
}
