import { detectColors } from 'iskra/terminal';
import { expect, test, vi } from 'vitest';

function depthOf(process: object | undefined) {
  vi.stubGlobal('process', process);
  try {
    return detectColors();
  } finally {
    vi.unstubAllGlobals();
  }
}

const terminal = { stdout: { isTTY: true }, platform: 'linux' };

test.each([
  [{ TERM: 'alacritty' }, 'truecolor'],
  [{ TERM: 'foot' }, 'truecolor'],
  [{ TERM: 'foot-extra' }, 'truecolor'],
  [{ TERM: 'xterm-kitty' }, 'truecolor'],
  [{ TERM: 'xterm-direct' }, 'truecolor'],
  [{ TERM: 'tmux' }, '256'],
  [{ TERM: 'putty' }, '256'],
  [{ TERM: 'screen-256color-bce' }, '256'],
  [{ TERM: 'linux' }, '16'],
  [{ TERM: 'a-new-one' }, '16'],
  [{ TERM: 'xterm-mono' }, 'none'],
  [{ TERM: 'dumb', COLORTERM: 'truecolor' }, 'none'],
  [{}, 'none'],
  [{ COLORTERM: '1' }, '16'],
  [{ TERM: 'xterm-256color', COLORTERM: '24bit' }, 'truecolor'],
  [{ TERM: 'xterm-256color', CI: '' }, '256'],
  [{ TERM: 'xterm-256color', CI: 'false' }, '256'],
  [{ TERM: 'xterm-256color', WT_SESSION: 'a' }, 'truecolor'],
  [{ TERM: 'xterm-256color', TERM_PROGRAM: 'iTerm.app' }, 'truecolor'],
  [{ TERM: 'xterm', TERM_PROGRAM: 'Apple_Terminal' }, '256'],
])('a terminal with %j has colours %s', (env, wanted) => {
  expect(depthOf({ ...terminal, env })).toBe(wanted);
});

test("Windows' console, which sets no TERM, and a page have 24 bits", () => {
  expect(depthOf({ ...terminal, platform: 'win32', env: {} })).toBe('truecolor');
  expect(depthOf(undefined)).toBe('truecolor');
});

test('a pipe has colours only by force', () => {
  const env = { TERM: 'xterm-256color', COLORTERM: 'truecolor' };
  expect(depthOf({ stdout: {}, env })).toBe('none');
  expect(depthOf({ stdout: {}, env: { ...env, FORCE_COLOR: 'true' } })).toBe('16');
});
