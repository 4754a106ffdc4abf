import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchFolder, packageFolder } from './paths.js';

/** Exact versions, by package name. */
export const peers: Record<string, string> = readManifest(benchFolder).dependencies;

export function installPeers(): void {
  const script = join(packageFolder, 'scripts', 'install.js');
  execFileSync(process.execPath, [script, benchFolder], { stdio: 'inherit' });
}

export function readManifest(folder: string): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
