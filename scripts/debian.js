// Finds the programs that tests drive, and installs Debian's packages of them.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** Does nothing unless it runs as root on a system with apt-get. The caller looks for the programs afterwards. */
export function installPackages(title, packages) {
  const aptGet = onPath(['apt-get']);
  if (!aptGet || process.getuid?.() !== 0) return;
  console.error(`Installing ${title} with apt-get`);
  // apt's report goes to stderr to keep pipes clean.
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync(aptGet, ['update', '-qq'], options);
  spawnSync(aptGet, ['install', '-qq', '--yes', '--no-install-recommends', ...packages], options);
}
