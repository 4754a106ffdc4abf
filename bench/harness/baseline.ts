import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFolder } from './paths.js';

/** The commit of version 0.1.0, whose frame must never be the faster. */
export const BASELINE = '202f373';

let built: string | undefined;

/** Builds that commit with its own packages, once, and gives its folder. Undefined if git lacks it. */
export function buildBaseline(): string | undefined {
  if (built) return built;
  const archive = spawnSync('git', ['archive', BASELINE], { cwd: packageFolder, maxBuffer: Infinity });
  if (archive.status !== 0) return undefined;
  console.error(`Building commit ${BASELINE}`);
  const folder = mkdtempSync(join(tmpdir(), 'iskra-baseline-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input: archive.stdout });
  for (const script of [['scripts/install.js'], ['scripts/build.js', '--no-types']])
    execFileSync(process.execPath, script, { cwd: folder, stdio: [0, 2, 2] });
  return (built = folder);
}

/** The URL of an entry of a built package. */
export function entryOf(folder: string, entry = 'index'): string {
  return pathToFileURL(join(folder, 'dist', 'entries', `${entry}.js`)).href;
}
