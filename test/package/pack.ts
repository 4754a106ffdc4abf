import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// npm hands its settings to scripts, and they would point a nested npm at this checkout. So does git to hooks.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|npm_package_|GIT_)/.test(name)),
);
export const shell = (line: string, cwd: string) =>
  execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** What is built already, with no script that would build it again. */
export function copyPackageFiles(copy: string): string {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of manifest.files) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return copy;
}

/** Gives the path of the tarball. */
export const pack = (tree: string, folder: string): string =>
  join(folder, shell(`npm pack --silent --pack-destination "${folder}"`, tree).trim());
