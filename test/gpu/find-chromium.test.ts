import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../cli/scratch.js';

const NOTHING = '#!/bin/sh\n';

/** A folder of shell scripts. */
function programs(scripts: Record<string, string>): string {
  const folder = scratch(scripts);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

const find = (env: Record<string, string>) =>
  spawnSync(process.execPath, ['scripts/chromium.js'], { env, encoding: 'utf8' });

// Elsewhere the script also finds the machine's own browser, off PATH.
describe.runIf(process.platform === 'linux')('scripts/chromium.js', () => {
  it('takes the one on PATH, unless ISKRA_CHROMIUM names another', () => {
    const PATH = programs({ chromium: NOTHING, mine: NOTHING });
    expect(find({ PATH })).toMatchObject({ status: 0, stdout: `${PATH}/chromium\n` });
    expect(find({ PATH, ISKRA_CHROMIUM: `${PATH}/mine` })).toMatchObject({
      status: 0,
      stdout: `${PATH}/mine\n`,
    });
  });

  it('on Windows, takes Edge from among the programs', () => {
    const edge = 'Microsoft/Edge/Application/msedge.exe';
    const folder = programs({ [edge]: NOTHING });
    const NODE_OPTIONS = `--require ${resolve('test/systems/as-windows.cjs')}`;
    expect(find({ NODE_OPTIONS, 'ProgramFiles(x86)': folder }).stdout).toBe(`${folder}/${edge}\n`);
  });

  it('fails on a setting that names no program', () => {
    const PATH = programs({ chromium: NOTHING });
    const { status, stderr } = find({ PATH, ISKRA_CHROMIUM: `${PATH}/absent` });
    expect(status).toBe(1);
    expect(stderr).toContain(`${PATH}/absent`);
  });

  it('fails and says how to get one, where it can install none', () => {
    const { status, stderr } = find({ PATH: programs({ 'apt-get': `${NOTHING}exit 100` }) });
    expect(status).toBe(1);
    expect(stderr).toMatch(/apt-get install chromium.*ISKRA_CHROMIUM/);
  });

  it("installs Debian's package as root, and only as root", () => {
    const aptGet = `${NOTHING}echo "$@" >> "$PATH/log"; [ "$1" = install ] && /bin/cp "$0" "$PATH/chromium"`;
    const PATH = programs({ 'apt-get': aptGet, log: '' });
    const isRoot = process.getuid?.() === 0;
    expect(find({ PATH }).stdout).toBe(isRoot ? `${PATH}/chromium\n` : '');
    expect(readFileSync(join(PATH, 'log'), 'utf8')).toMatch(
      isRoot ? /^update.*\ninstall.* chromium\n$/ : /^$/,
    );
  });
});
