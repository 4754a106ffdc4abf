import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchFolder } from './paths.js';

/** Exact versions, by package name. */
export const peers: Record<string, string> = readManifest(benchFolder).dependencies;

export function installPeers(): void {
  if (Object.entries(peers).every(([name, version]) => installedVersion(name) === version)) return;
  console.error(`Installing ${Object.keys(peers).join(', ')} in ${benchFolder}`);
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: benchFolder, stdio: ['ignore', 2, 2] });
}

export function readManifest(folder: string): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function installedVersion(name: string): string | undefined {
  const folder = join(benchFolder, 'node_modules', name);
  return existsSync(join(folder, 'package.json')) ? readManifest(folder).version : undefined;
}
