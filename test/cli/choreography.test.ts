import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseExpression, parseParam } from '../../src/cli/options/parse.js';
import { iskra } from './run.js';
import { scratch } from './scratch.js';

const emitter = { spawn: { rate: 2 }, lifetime: 9, size: 'heat', velocity: [1, 0, 0] };
const files = { 'a.json': { version: 1, params: { heat: { default: 1 } }, emitters: [emitter] } };
const MOVES = '--position vec2(0,noise(time)*0+time) --rotation 90 --param heat=1+time';

it('simulates along expressions of time', async () => {
  const { stdout } = await iskra(`simulate a.json --time 1 ${MOVES}`, scratch(files));
  const [, second] = JSON.parse(stdout).emitters[0].particles;
  expect(second.position).toEqual([0, 1, 0].map((x) => expect.closeTo(x, 4)));
  expect([second.size].flat()[0]).toBeCloseTo(2, 4);
});

it('bakes the same bytes on any number of workers', async () => {
  const folder = scratch(files);
  for (const workers of [1, 2])
    await iskra(
      `bake a.json -o ${workers}.apng --duration 12 --fps 2 --size 16x16 --workers ${workers} ${MOVES}`,
      folder,
    );
  expect(readFileSync(join(folder, '1.apng'))).toEqual(readFileSync(join(folder, '2.apng')));
});

it('names the flag and the column of a mistake', async () => {
  const { stderr } = await iskra('render a.json -o a.png --time 1 --param heat=1+sin(tme)', scratch(files));
  expect(stderr).toContain('--param heat "1+sin(tme)", column 7: unknown name "tme"');
});

it.each([
  ['1,2', 'vec2(1,2)'],
  ['[min(time, 1), sin(time), 0]', 'vec3(min(time, 1), sin(time), 0)'],
  ['vec2(1, time)', 'vec2(1, time)'],
  ['atan2(time, 1)', 'atan2(time, 1)'],
])('reads %s as %s', (text, expression) => {
  expect(parseExpression(text)).toBe(expression);
});

it('takes a list of expressions for a param', () => {
  expect(parseParam('tint=1,fract(time),0,1')).toEqual({ tint: 'vec4(1,fract(time),0,1)' });
});
