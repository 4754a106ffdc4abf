import { cpu, createWorld, type EffectError } from 'iskra';
import { expect, test } from 'vitest';
import { data, replaceText, valueAt } from '../../editor/document/document.js';
import { writeKey } from '../../editor/forms/model/companions.js';
import { emitterField, optionOf } from '../../editor/forms/model/field.js';
import { starterOfType } from '../../editor/forms/model/fit.js';
import { starterAt } from '../../editor/forms/model/starter.js';
import { builtinTexture } from '../../src/images/builtin.js';

const world = createWorld(cpu({ wasm: false }));
const particles = emitterField.options.get('particles')!;
const fieldAt = (...keys: string[]) => keys.reduce((field, key) => field.fields.get(key), particles);
/** These need a file or a world's walls, which no starter can bring. */
const NEEDY = ['map', 'sdf', 'heightfield', 'vectorField'];
const modulesOf = (variants) =>
  [...variants.options.keys()]
    .filter((type) => !NEEDY.includes(type))
    .map((type) => starterOfType(variants, type));

const spawn = { bursts: [{ count: 1 }] };
const child = { from: { emitter: 'parent', on: 'collision' }, spawn };
const flipbooks = [{ columns: 4 }, { frames: [[0, 0, 8, 8]] }, { frame: 1 }, { fps: 9 }, { play: 'life' }];

/** An emitter, and the keys to an object in it. */
const PLACES = [
  [{}],
  [{ space: 'local' }],
  ...[{ spawn }, child].flatMap((emitter) => [
    [emitter, 'spawn'],
    [emitter, 'spawn', 'bursts', 0],
  ]),
  [child, 'from'],
  [{ light: {} }, 'light'],
  [{ transform: {} }, 'transform'],
  [{ arrive: { target: [0, 0, 0] } }, 'arrive'],
  ...modulesOf(fieldAt('shape')).map((shape) => [{ shape }, 'shape']),
  ...['forces', 'colliders'].flatMap((key) =>
    modulesOf(fieldAt(key).item).map((module) => [{ [key]: [module] }, key, 0]),
  ),
  ...fieldAt('draw', 'type').names.map((type) => [{ draw: { type } }, 'draw']),
  ...flipbooks.map((flipbook) => [{ draw: { texture: 'puffs', flipbook } }, 'draw', 'flipbook']),
  ...modulesOf(fieldAt('draw', 'material').item).map((module) => [
    {
      draw: {
        maps: { m: 'noise' },
        material: [module],
        blend: module.type === 'distort' ? 'distort' : 'alpha',
      },
    },
    'draw',
    'material',
    0,
  ]),
];

test('each key that a form offers loads as it is added', { timeout: 120_000 }, async () => {
  const mistakes: string[] = [];
  let added = 0;
  for (const [emitter, ...keys] of PLACES) {
    const emitters = [
      { name: 'parent', colliders: [{ type: 'plane' }] },
      { name: 'own', ...emitter },
    ];
    const file = JSON.stringify({ version: 1, view: { height: 1 }, emitters });
    const owner = ['emitters', 1, ...keys];
    replaceText(file);
    const object = valueAt(owner);
    const whole = keys.reduce((field, key) => field.item ?? field.fields.get(key), particles);
    for (const [key, field] of (whole.options ? optionOf(whole, object) : whole).fields) {
      replaceText(file);
      const starter = starterAt([...owner, key], field, builtinTexture);
      if (key in object || starter === undefined || field.onlyFor?.includes(object.type) === false) continue;
      writeKey([...owner, key], starter);
      added++;
      await world.load(data.value).then(
        (effect) => effect.dispose(),
        ({ issues }: EffectError) =>
          mistakes.push(`${JSON.stringify(emitter)} + ${key}: ${issues[0].message}`),
      );
    }
  }
  expect(mistakes).toEqual([]);
  expect(added).toBeGreaterThan(400);
});
