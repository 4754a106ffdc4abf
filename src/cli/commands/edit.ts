import { type Command, InvalidArgumentError } from 'commander';
import { note } from '../report.js';

interface EditOptions {
  port?: number;
  open: boolean;
}

export function addEdit(program: Command): void {
  program
    .command('edit')
    .description('open the editor in a browser')
    .argument('[effect]', "an effect file, old or new, a preset's name, or a file that can be imported")
    .option('--port <n>', '0 picks a free one (default: 4752, or a free one if that is in use)', parsePort)
    .option('--no-open', 'only print the address')
    .addHelpText('after', '\nExample:\n  iskra edit campfire')
    .action(edit);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 to 65535.');
}

async function edit(argument: string | undefined, { port, open }: EditOptions): Promise<void> {
  const [{ findStart }, { readSite }, { serveEditor }, { openBrowser }] = await Promise.all([
    import('../edit/start.js'),
    import('../edit/site.js'),
    import('../edit/server.js'),
    import('../edit/open-browser.js'),
  ]);
  const { folder, start } = await findStart(argument);
  const server = await serveEditor({ folder, start, site: readSite() }, port);
  // A save is written within one turn of the event loop, so a signal never cuts one short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);
  console.log(server.address);
  note(`the editor saves in ${folder.path}; Ctrl-C stops it`);
  if (open) openBrowser(server.address);
}
