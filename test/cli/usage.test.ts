import { expect, test } from 'vitest';
import { iskra } from './run.js';
import { scratch } from './scratch.js';

test.each(['play', 'simulate', 'render', 'check', 'compile', 'field', 'list', 'new'])(
  '%s --help gives an example',
  (command) => {
    const { status, stdout } = iskra(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Example:\n  iskra ${command}`);
  },
);

test.each([
  ['', 'Usage: iskra'],
  ['rendr', 'Did you mean render?'],
  ['simulate implosion', '--time'],
  ['simulate implosion --time -1', 'Expected seconds'],
  ['simulate implosion --time=', 'Expected seconds'],
  ['simulate implosion --time Infinity', 'Expected seconds'],
  ['simulate implosion --time 1 --fps 0', 'above 0'],
  ['simulate implosion --time 1 --fps 1e300', 'up to 1,000,000'],
  ['simulate implosion --time 1 --seed 1.5', 'whole number'],
  ['simulate implosion --time 1 --backend gpu', 'cpu, wasm, interpreter'],
  ['simulate implosion --time 1 --param radius', 'name=value'],
  ['simulate implosion --time 1 --param radius=1,,2', 'a vector'],
  ['render implosion --time 1 -o a.jpg', '.png'],
  ['render implosion --time 1 -o a.png --size 0x10', '640x480'],
  ['render implosion --time 1 -o a.png --background #12', 'a colour'],
  ['field a.glb -o a.field --resolution 1', '2 or more'],
  ['field a.glb -o a.field --resolution 8x8', 'x, y and z'],
  ['field a.glb -o a.field --bounds 0,0:1,1', 'lowest corner'],
  ['field a.glb -o a.field --floor 1', '--heightfield only'],
  ['list \x1b[2J\x1b --\x1b[2J', '\\u001b[2J'],
])('%j is bad usage', (line, message) => {
  const { status, stdout, stderr } = iskra(line, scratch());
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('\x1b');
});

test.each([
  ['play teardrop-frie', 'did you mean "teardrop-fire"?'],
  ['new implosoin', 'did you mean "implosion"?'],
  ['play zzz', 'iskra list'],
  ['play missing.json', 'missing.json'],
  ['simulate implosion --time 1 --param radios=2', '"radius"'],
  ['simulate implosion --time 1 --param radius=1,2,3', 'radius'],
  ['render implosion --time 1 -o a.png --size 8193x10', '8,192'],
  ['new implosion -o no/such/a.json', 'no/such/a.json: its folder does not exist'],
])('%j is bad input, told in one line', (line, message) => {
  const { status, stdout, stderr } = iskra(line, scratch());
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
});
