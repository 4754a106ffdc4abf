// The results beside each fixture were recorded from the engine, on the day that the fixture was added. They show
// that a file still gives what it gave, not that this is right: test/conformance checks that against physics.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  FIXTURES,
  fixturesIn,
  playFixture,
  readFixture,
  recordedResults,
  recordNewFixtures,
} from '../../scripts/promises/fixtures.js';
import { resultsOf } from '../../scripts/promises/results.js';
import { scratch } from '../cli/scratch.js';
import { differences } from './differences.js';
import { unusedFeatures } from './format-features.js';

const fixtures = fixturesIn(FIXTURES);

test.each(fixtures)('%s gives what it always gave', async (path) => {
  const found = differences(recordedResults(path), await playFixture(path));
  expect(found.slice(0, 20), 'Saved files would change; see CONTRIBUTING.md').toEqual([]);
});

test('the fixtures use every key, module, choice, function and texture', () => {
  const unused = unusedFeatures(fixtures.map(readFixture));
  expect(unused, `Add a file with these to ${FIXTURES}`).toEqual([]);
});

test('a feature that no fixture uses is named', () => {
  const size = { curve: [[0, 1]], easing: 'step' };
  const emitter = { shape: { type: 'disc', radius: 'sin(1)' }, size, draw: { texture: 'glow' } };
  const unused = unusedFeatures([{ version: 1, emitters: [emitter] }]);
  for (const [used, other] of [
    ['effect.emitters<particles>.shape<disc>.radius', 'effect.emitters<particles>.shape<sphere>.radius'],
    ['effect.emitters<particles>.size', 'effect.emitters<cells>.patches.rows'],
    ['value.easing "step"', 'value.easing "easeInBack"'],
    ['value.curve', 'value.weights'],
    ['sin()', 'cos()'],
    ['texture glow', 'texture soft'],
  ]) {
    expect(unused).not.toContain(used);
    expect(unused).toContain(other);
  }
});

// A file is changed here to stand for an engine that reads the same file in another way.
test.each([
  ['another spacing', 'shapes', 'disc', { shape: { type: 'disc', spacing: 'even' } }, 'reading'],
  ['a default off by 1%', 'shapes', 'sphere', { shape: { type: 'sphere', radius: 1.01 } }, 'reading'],
  [
    'a noise off by 1%',
    'forces',
    'curl',
    { forces: [{ type: 'curl', value: 4, frequency: 1.01 }] },
    'reading',
  ],
  [
    'another frame rate',
    'drawing',
    'rate',
    { draw: { texture: 'flames', flipbook: { columns: 4, fps: 24 } } },
    'sprites',
  ],
  ['another default texture', 'drawing', 'plain', { draw: { texture: 'glow' } }, 'texture'],
  ['another spread', 'cells', 'flame', { spread: 0.5 }, 'cells'],
])('%s is a difference', async (_, fixture, name, change, part) => {
  const path = join(FIXTURES, `${fixture}.json`);
  const file = readFixture(path);
  const differencesWith = async (keys: object) => {
    // The first emitter stays, as it is the one that `emit` reaches.
    const emitters = file.emitters.flatMap((emitter, i) =>
      emitter.name === name ? { ...emitter, ...keys } : i === 0 ? emitter : [],
    );
    const present = await resultsOf({ ...file, emitters }, { ...file, emitters });
    const found = differences(recordedResults(path), present);
    return found.filter((line) => line.startsWith(`${name}, ${part}`) && !line.endsWith('is undefined'));
  };
  expect(await differencesWith({})).toEqual([]);
  expect(await differencesWith(change)).not.toEqual([]);
});

test('recording adds results for a new fixture, and leaves old ones as they are', async () => {
  const effect = { version: 1, view: { height: 1 }, emitters: [{ spawn: { rate: 2 } }] };
  const folder = scratch({ 'old.json': effect, 'old.json.results': 'frozen', 'new.json': effect });
  const added = join(folder, 'new.json');
  expect(() => recordedResults(added)).toThrow('npm run promises');
  expect(await recordNewFixtures(folder)).toEqual([added]);
  expect(readFileSync(join(folder, 'old.json.results'), 'utf8')).toBe('frozen');
  expect(differences(recordedResults(added), await playFixture(added))).toEqual([]);

  writeFileSync(added, JSON.stringify({ ...effect, prewarm: 0 }));
  expect(differences(recordedResults(added), await playFixture(added))).toEqual([
    expect.stringContaining('digest of the file'),
  ]);
});
