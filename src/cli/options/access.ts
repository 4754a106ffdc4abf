import { statSync } from 'node:fs';
import { Option } from 'commander';
import { expected } from './parse.js';

/** What the user lets an effect read, and which effects of an imported file they want. */
export interface AccessFlags {
  root?: string;
  allowNetwork?: boolean;
  effect?: readonly string[];
}

function parseRoot(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : expected('a folder that exists');
}

export const rootOption = (): Option =>
  new Option(
    '--root <dir>',
    "the folder that the effect may read from (default: the effect's project, else its folder)",
  ).argParser(parseRoot);

export const networkOption = (): Option =>
  new Option('--allow-network', 'lets the effect fetch the URLs that it names');
