import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOfName, parseTarget, pathOfFrame } from '../../src/cli/bake/target.js';
import { fractionOf } from '../../src/cli/bake/video/fraction.js';
import { parseFps } from '../../src/cli/options/parse.js';

test.each([
  ['a%%-%03d.png', 'a%-007.png'],
  ['%%%d%%.png', '%7%.png'],
  ['%%d-%2d.png', '%d-07.png'],
  ['100%-%d.png', '100%-7.png'],
  ['5%%/$&%d.png', '5%/$&7.png'],
])('frame 7 of %s is %s', (pattern, path) => {
  expect(parseTarget(pattern).kind).toBe('sequence');
  expect(pathOfFrame(pattern, 7)).toBe(path);
  expect(frameOfName(pattern, path.split('/').at(-1)!)).toBe(7);
});

test.each([
  ['a_####.png', 'a_0007.png'],
  ['##/a.[###].png', '##/a.007.png'],
  ['a##-%d.png', 'a##-7.png'],
])("frame 7 of a compositor's pattern %s is %s", (pattern, path) => {
  const target = parseTarget(pattern);
  expect([target.kind, pathOfFrame(target.path, 7)]).toEqual(['sequence', path]);
});

test.each(['take#1.png', '##/a.png', 'a####.mov', 'a####.gif'])('%s is a plain name', (path) => {
  expect(parseTarget(path)).toEqual({ kind: expect.not.stringMatching('sequence'), path });
});

test('an escaped number is none, and a number in a new folder is refused', () => {
  expect(parseTarget('a%%d.png').kind).toBe('sheet');
  expect(() => parseTarget('shot-%d/a.png')).toThrow("not in the folder's");
});

test.each(['', '0', '-1', '1/0', '0/1', '-30/-1', '30/', '/2', '1/2/3', '30fps'])('%j is no rate', (text) => {
  expect(() => parseFps(text)).toThrow('30000/1001');
});

test('a rate reaches ffmpeg as the fraction that was given', () => {
  expect(fractionOf(parseFps('30000/1001'))).toEqual([30000, 1001]);
  expect(fractionOf(parseFps('29.97'))).toEqual([2997, 100]);
  expect(fractionOf(Math.PI).reduce((a, b) => a / b)).toBeCloseTo(Math.PI, 10);
  const term = fc.integer({ min: 1, max: 240_000 });
  const isKept = (frames: number, seconds: number) => {
    const [numerator, denominator] = fractionOf(frames / seconds);
    return numerator * seconds === frames * denominator && denominator <= seconds;
  };
  fc.assert(fc.property(term, term, isKept), { seed: 1, numRuns: 2000 });
});
