import { spawn } from 'node:child_process';
import { note } from '../report.js';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export function openBrowser(address: string): void {
  const [command, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  const fail = () => note('no browser could be started; open the address yourself');
  // Detached, or Ctrl-C would end a browser that this started.
  spawn(command, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', fail)
    .on('exit', (status) => status && fail())
    .unref();
}
