import { type Command, InvalidArgumentError } from 'commander';
import { type AccessFlags, networkOption, rootOption } from '../options/access.js';
import { withEffectOptions } from '../options/effect.js';
import { note } from '../report.js';

interface EditOptions extends AccessFlags {
  port?: number;
  open: boolean;
}

export function addEdit(program: Command): void {
  withEffectOptions(program.command('edit'))
    .description('open the editor in a browser')
    .argument('[effect]', "an effect file, old or new, a preset's name, or a file that can be imported")
    .option('--port <n>', 'the port; 0 picks a free one (default: 4752 if that is free)', parsePort)
    .option('--no-open', 'only print the address')
    .addOption(rootOption())
    .addOption(networkOption())
    .addHelpText('after', '\nExample:\n  iskra edit campfire')
    .action(edit);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 to 65535.');
}

async function edit(
  argument: string | undefined,
  { port, open, root, allowNetwork, effect }: EditOptions,
): Promise<void> {
  const [{ findStart }, { readSite }, { serveEditor, openBrowser }] = await Promise.all([
    import('../edit/start.js'),
    import('../edit/site.js'),
    import('../edit/server.js'),
  ]);
  const found = await findStart(argument, root, effect);
  const server = await serveEditor({ ...found, allowNetwork, site: readSite() }, port);
  // A file is written within one turn of the event loop, so a signal never cuts one short. The library that
  // writes files would send the signal again, which on Windows ends the process before the saves under way.
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal).on(signal, server.close);
  console.log(server.address);
  note(`the editor saves in ${found.folder.path}; Ctrl-C stops it`);
  if (open) openBrowser(server.address);
}
