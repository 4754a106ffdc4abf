import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { node } from '../cli/run.js';
import { Session } from './session.js';

const ENTRY = './dist/entries/terminal.js';

test('importing the entry writes nothing, listens to nothing and lets Node end', () => {
  const script = `const count = () => process.eventNames().flatMap((name) => process.listeners(name)).length;
    const before = count();
    await import('${ENTRY}');
    process.exitCode = count() - before;`;
  expect(node(['--input-type=module', '-e', script])).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('the entry bundles for a browser, and runs with nothing of Node', async () => {
  const options = { bundle: true, write: false, platform: 'browser', globalName: 'iskra' } as const;
  const { outputFiles, warnings } = await build({ ...options, entryPoints: [ENTRY] });
  expect(warnings).toEqual([]);
  const use = "const cells = new iskra.CellBuffer(3, 1); cells.text(0, 0, '火a'); iskra.toAnsi(cells)";
  expect(runInNewContext(`${outputFiles[0].text};${use}`, { TextDecoder })).toBe('火a');
});

describe.skipIf(process.platform === 'win32')('in a terminal named xterm-256color', () => {
  test.each([
    [{}, '256'],
    [{ COLORTERM: 'truecolor' }, 'truecolor'],
    [{ NO_COLOR: '1', COLORTERM: 'truecolor' }, 'none'],
    [{ NO_COLOR: '' }, '256'],
    [{ FORCE_COLOR: '0' }, 'none'],
    [{ FORCE_COLOR: '1' }, '16'],
    [{ FORCE_COLOR: '3', NO_COLOR: '1' }, 'truecolor'],
    [{ CI: '', COLORTERM: '24bit' }, 'truecolor'],
  ])('%j gives colours %s', async (env, wanted) => {
    const script = `import('${ENTRY}').then(({ detectColors }) => console.log('depth ' + detectColors()))`;
    const [, depth] = await new Session('"$@"', ['-e', script], process.cwd(), env).shows(
      /depth (\w+)\n[^]*DONE/,
    );
    expect(depth).toBe(wanted);
  });
});
