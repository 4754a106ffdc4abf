import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { shortNames } from '../../scripts/build/short-names.js';

vi.mock('node:path', async (original) => (await original<typeof import('node:path')>()).win32);
vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  readdirSync: () => [],
  readFileSync: (path: string) =>
    ({
      'src\\entries\\index.ts': `export { Thing } from '../runtime/thing.js';`,
      'src\\runtime\\thing.ts': 'export class Thing { inPublic = 1; private inPrivate = 2; }',
    })[path],
}));

test("with Windows' paths, the build still leaves public names as they are", () => {
  const entry = 'src\\entries\\index.ts';
  expect(Object.keys(shortNames([entry, 'src\\runtime\\thing.ts'], [entry]))).toEqual(['inPrivate']);
});

test
  .runIf(existsSync('.git'))
  .each(['README.md', 'src/cli/main.ts', 'presets/sparks.json', '.ci/run', 'docs/images/rain.png'])(
  'core.autocrlf=true checks out %s with the bytes that are stored',
  (path) => {
    const read = (how: string) =>
      execFileSync('git', ['-c', 'core.autocrlf=true', 'cat-file', how, `HEAD:${path}`]);
    expect(read('--filters').equals(read('blob'))).toBe(true);
  },
);
