import { EffectError } from 'iskra';
import { expect, test } from 'vitest';
import { gdx } from '../../src/importers/gdx/index.js';
import { convert, file, low, on, play, ramp, scaled, steady } from './gdx-files.js';

const SAMPLE = file({
  Delay: on(low(100)),
  Count: ['min: 2', 'max: 50'],
  Emission: ramp(5, 20),
  Life: ramp(500, [600, 900]),
  'Spawn Shape': ['shape: ellipse', 'edges: false', 'side: both'],
  'Spawn Width': ramp(4, 9),
  'Spawn Height': steady(3),
  Velocity: on(scaled(1, [2, 30], [0, 1, 0], [0, 0.5, 1])),
  Angle: on(steady([0, 360])),
});
const LINES = SAMPLE.split('\n');

test.each<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['trimmed lines', (text) => text.replaceAll(' \n', '\n').trim()],
  ["Java's exponents", (text) => text.replace('timeline1: 0.5', 'timeline1: 5.0E-1')],
  [
    'old keys',
    (text) =>
      text
        .replace('X Scale', 'Scale')
        .replace(/- Y Scale.*\n.*\n/, '')
        .replace('Paths', 'Path'),
  ],
  ['new keys', (text) => text.replace('- Image', 'premultipliedAlpha: false\nspriteMode: single\n- Image')],
])('reads %s alike', async (_, change) => {
  expect(gdx.recognises(change(SAMPLE))).toBe(true);
  expect(await convert(change(SAMPLE))).toEqual(await convert(SAMPLE));
});

test('recognises a file that is cut short, and no other format', () => {
  const texts = [SAMPLE.slice(0, 20), '{ "name": "- Delay -" }', '<plist/>', ''];
  expect(texts.map((text) => gdx.recognises(text))).toEqual([true, false, false, false]);
});

test('gives each emitter a name of its own, and asks for its image as the file names it', async () => {
  const path = 'C:\\Users\\me\\a b.png';
  const { effect, images } = await play(
    ['A', 'A', 'A 2', '', '- B: 1 -'].map((name) => file({ 'Image Paths': [path] }, name)).join('\n\n'),
  );
  expect(effect.emitters.map(({ name }) => name)).toEqual(['A', 'A 2', 'A 2 2', 'Untitled', '- B: 1 -']);
  expect(images).toEqual(Array(5).fill(path));
});

test.each([
  ['max: 50', 'max: many', 'Dust.Count.max: expected a number'],
  ['max: 50', 'max: -1', 'expected a whole number'],
  ['max: 50', 'min: 3', 'given twice'],
  ['max: 50', 'max 50', 'expected "key: value"'],
  ['shape: ellipse', 'shape: star', 'expected point or line or square or ellipse'],
  ['scalingCount: 3', 'scalingCount: 2', 'each needs a scaling'],
  ['scalingCount: 3', 'scalingCount: 2000000000', 'expected a whole number'],
])('refuses "%s" as "%s" at its line', async (good, bad, cause) => {
  await expect(convert(SAMPLE.replace(good, bad))).rejects.toThrow(
    new RegExp(`^${LINES.indexOf(good) + 1}: .*${cause}`),
  );
});

test('a file that is cut short gets its last line', async () => {
  for (let count = 2; count <= LINES.indexOf('- Image Paths - '); count++)
    await expect(convert(LINES.slice(0, count).join('\n'))).rejects.toThrow(
      new RegExp(`^${count}: .*the file ends before`),
    );
  await expect(convert(`${SAMPLE}\nSecond`)).rejects.toThrow('expected "- Delay -"');
});

test('a changed line gives an effect that loads, or an error with a line', async () => {
  const values = ['0', '-7', '1e15', '1e-30', 'NaN', 'true'];
  const outcomes = new Set<string>();
  for (const [i, line] of LINES.entries()) {
    for (const changed of ['', line.replace(/: .*/, `: ${values[i % values.length]}`)]) {
      const text = LINES.map((old, j) => (j === i ? changed : old)).join('\n');
      const error: unknown = await play(text).then(
        () => undefined,
        (error: unknown) => error,
      );
      if (error)
        expect(
          error instanceof EffectError && error.issues[0].line,
          (error as Error).message,
        ).toBeGreaterThan(0);
      outcomes.add(error ? 'refused' : 'played');
    }
  }
  expect(outcomes.size).toBe(2);
});

test('refuses too many lines or emitters', async () => {
  await expect(convert(SAMPLE + '\n'.repeat(200_001))).rejects.toThrow('more lines than the limit');
  await expect(convert(`${SAMPLE}\n`.repeat(257))).rejects.toThrow('more emitters than the limit of 256');
});
