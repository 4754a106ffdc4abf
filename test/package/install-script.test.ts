import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';

test('packages are installed once, in production too, and again when the lockfile changes', () => {
  const folder = scratch({
    'v1/package.json': { name: 'tool', version: '1.0.0' },
    'v2/package.json': { name: 'tool', version: '2.0.0' },
  });
  execSync('npm pack --silent ./v1 ./v2', { cwd: folder });
  const lock = (version: string) => {
    const manifest = {
      scripts: { prepare: 'exit 1' },
      devDependencies: { tool: `file:tool-${version}.tgz` },
    };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
    execSync('npm install --package-lock-only --ignore-scripts --offline --silent', { cwd: folder });
  };
  const env = { ...process.env, NODE_ENV: 'production' };
  const install = () =>
    spawnSync(process.execPath, ['scripts/install.js', folder], { env, encoding: 'utf8' });
  const installed = () =>
    JSON.parse(readFileSync(join(folder, 'node_modules/tool/package.json'), 'utf8')).version;

  lock('1.0.0');
  expect(install().status).toBe(0);
  expect(installed()).toBe('1.0.0');
  expect(install()).toMatchObject({ status: 0, stderr: '' });

  const bystander = join(folder, 'node_modules/.cache-of-another-tool');
  writeFileSync(bystander, '');
  lock('2.0.0');
  expect(install().status).toBe(0);
  expect(installed()).toBe('2.0.0');
  expect(existsSync(bystander)).toBe(true);
});
