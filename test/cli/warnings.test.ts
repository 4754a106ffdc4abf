import { expect, test } from 'vitest';
import { MAIN, node } from './run.js';
import { scratch } from './scratch.js';

test('check prints a warning with its place, and still passes the file', () => {
  const folder = scratch({
    'a.json': '{ "version": 1, "emitters": [{ "shape": {\n  "type": "cone", "angle": 270 } }] }',
  });
  const { status, stdout, stderr } = node([MAIN, 'check', 'a.json'], folder);
  expect(stderr).toMatch(/^a\.json:2:28: emitters\[0\]\.shape\.angle: warning: 270 .* 180/);
  expect([status, stdout]).toEqual([0, 'a.json: ok\n']);
});
