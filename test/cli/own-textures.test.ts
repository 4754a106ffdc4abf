import { expect, test } from 'vitest';
import { LOGO, NAVY, studio } from './own-textures.js';
import { iskra } from './run.js';
import { scratch } from './scratch.js';

test('--texture stands in for a file that is absent, whose name may hold a "="', () => {
  expect(studio({ texture: 'x=1.png' }).rendered('fx/a.json', `x=1.png=${LOGO}`)).toEqual(NAVY);
});

test('a compiled effect carries the picture that replaced a built-in', () => {
  const { run, rendered } = studio();
  expect(run('compile fx/a.json -o fx/b.json', `soft=${LOGO}`)).toMatchObject({ status: 0, stderr: '' });
  expect(rendered('fx/b.json')).toEqual(NAVY);
});

test('a name that the effect does not use is refused, with those that it does', () => {
  const { run } = studio({ texture: 'disc', maps: { cracks: 'noise' } });
  const { status, stderr } = run('check fx/a.json', `disk=${LOGO}`);
  expect(status).toBe(1);
  expect(stderr).toContain('no picture "disk"; it uses "disc", "noise", "cracks"');
});

test('a note tells that a flipbook cuts the picture up', () => {
  const { run } = studio({ texture: 'flames', flipbook: { columns: 4 } });
  const { status, stderr } = run('check fx/a.json', `flames=${LOGO}`);
  expect(status).toBe(0);
  expect(stderr).toContain('is cut into a grid of 4×1 frames');
});

test('a picture given as the effect is pointed to --texture', () => {
  const folder = scratch({ 'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' });
  const { status, stderr } = iskra('bake logo.svg -o a.gif --duration 1', folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/logo.svg is a picture, not an effect; .* --texture logo=FILE/);
});
