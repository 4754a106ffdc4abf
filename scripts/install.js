// Installs the locked packages of each folder given (default: the project), unless they are there already.
// It runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function matchesLockfile(folder) {
  const { packages } = readJson(join(folder, 'package-lock.json'));
  return Object.entries(packages).every(([path, locked]) => {
    if (!path.startsWith('node_modules/') || locked.link) return true;
    const manifest = join(folder, path, 'package.json');
    // Optional packages are mostly binaries for other platforms.
    return existsSync(manifest) ? readJson(manifest).version === locked.version : locked.optional === true;
  });
}

function install(folder) {
  // `npm ci` empties node_modules first, so an existing one is mended in place instead.
  const verb = existsSync(join(folder, 'node_modules')) ? 'install --no-save' : 'ci';
  // npm trusts this record of what is installed over the disk, and the disk has just proved wrong.
  rmSync(join(folder, 'node_modules', '.package-lock.json'), { force: true });
  // No dependency needs its scripts, and our own `prepare` would build a second time.
  const flags = '--include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error';
  console.error(`Installing the packages of ${join(folder, 'package-lock.json')}`);
  // npm is a batch file on Windows, hence the shell. Its report goes to stderr to keep pipes clean.
  const { status } = spawnSync(`npm ${verb} ${flags}`, { cwd: folder, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const folders = process.argv.slice(2);
for (const folder of folders.length > 0 ? folders : ['.']) {
  if (!matchesLockfile(folder)) install(folder);
}
