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

test('render prints the warnings too, and still draws', () => {
  const emitters = [{ spawn: { rate: 10 }, position: 'vec3(life, 0, 0)' }];
  const folder = scratch({ 'a.json': JSON.stringify({ version: 1, emitters }) });
  const { status, stderr } = node(
    [MAIN, 'render', 'a.json', '-t', '1', '--size', '8x8', '-o', 'a.png'],
    folder,
  );
  expect(stderr).toMatch(/^a\.json:1:\d+: emitters\[0\]\.position: warning: "life" is always 0 .*\n$/);
  expect(status).toBe(0);
});
