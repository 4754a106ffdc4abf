import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchFolder, packageFolder } from './paths.js';

/** Exact versions, by package name. */
export const peers: Record<string, string> = readManifest(benchFolder).dependencies;

export function installPeers(): void {
  const script = join(packageFolder, 'scripts', 'install.js');
  execFileSync(process.execPath, [script, benchFolder], { stdio: 'inherit' });
}

/** Dawn is over 100 MB, so it is an optional peer, which no install brings unasked. Returns its version. */
export function installDawn(): string {
  const version = readManifest(benchFolder).peerDependencies.webgpu;
  const folder = join(benchFolder, 'node_modules', 'webgpu');
  if (!existsSync(join(folder, 'package.json')) || readManifest(folder).version !== version) {
    console.error(`Installing webgpu ${version}`);
    const flags = '--no-save --save-prod --ignore-scripts --no-audit --no-fund --loglevel=error';
    execSync(`npm install ${flags} webgpu@${version}`, { cwd: benchFolder, stdio: [0, 2, 2] });
  }
  return version;
}

interface Manifest {
  version: string;
  dependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
