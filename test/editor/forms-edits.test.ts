import { cpu, createWorld, type EffectError } from 'iskra';
import { afterEach, describe, expect, test } from 'vitest';
import {
  data,
  redo,
  removeEntry,
  replaceText,
  setValue,
  text,
  undo,
  valueAt,
  wrapInList,
} from '../../editor/document/document.js';
import { writeKey } from '../../editor/forms/model/companions.js';
import { convert } from '../../editor/forms/model/convert.js';
import { moveEmitter, renameEmitter } from '../../editor/forms/model/emitter-edits.js';
import { evaluate } from '../../editor/forms/model/evaluate.js';
import { indentsOf, membersOf } from '../../editor/forms/model/family.js';
import { emitterField } from '../../editor/forms/model/field.js';
import { followParams, makeDefault } from '../../editor/forms/model/params.js';
import { removeNamed, renameEntry } from '../../editor/forms/model/rename.js';
import { followEmitters } from '../../editor/forms/model/selection.js';
import { setTexture } from '../../editor/forms/model/texture.js';
import { isValue } from '../../editor/forms/model/value.js';
import { paramValues, selected, soloed } from '../../editor/state.js';

const world = createWorld(cpu({ wasm: false }));
const open = (effect: object) => replaceText(JSON.stringify({ version: 1, view: { height: 1 }, ...effect }));
const mistakes = () =>
  world.load(data.value).then(
    (effect) => (effect.dispose(), []),
    (error: EffectError) => error.issues,
  );

describe('what is not in the file', () => {
  let stops = [];
  afterEach(() => stops.forEach((stop) => stop()));
  function start() {
    open({
      params: { heat: { default: 1, max: 9 } },
      emitters: [{ name: 'a' }, { name: 'b' }, { name: 'c' }],
    });
    stops = [followEmitters(), followParams()];
  }

  test('the selection follows its emitter through undo and redo', () => {
    start();
    moveEmitter(2, 1);
    moveEmitter(1, 0);
    expect([undo, undo, redo].map((step) => (step(), selected.value))).toEqual([1, 2, 1]);
  });

  test('solo and a slider outlast the undoing of a rename', () => {
    start();
    [soloed.value, paramValues.value] = [new Set(['b']), { heat: 5 }];
    renameEmitter(1, 'smoke');
    renameEntry(['params', 'heat'], 'fuel');
    expect([[...soloed.value], paramValues.value]).toEqual([['smoke'], { fuel: 5 }]);
    undo();
    undo();
    expect([[...soloed.value], paramValues.value]).toEqual([['b'], { heat: 5 }]);
  });

  test('a slider keeps within its limits', () => {
    start();
    paramValues.value = { heat: 5 };
    setValue(['params', 'heat', 'max'], 3);
    makeDefault('heat');
    expect(valueAt(['params', 'heat'])).toEqual({ default: 3, max: 3 });
  });
});

test('a child is indented only under its own family', () => {
  const child = (name: string, emitter: string) => ({ name, from: { emitter } });
  const emitters = [
    { name: 'a' },
    child('b', 'a'),
    child('c', 'b'),
    child('d', 'a'),
    { name: 'e' },
    child('f', 'a'),
  ];
  expect(indentsOf(membersOf({ emitters }))).toEqual([0, 1, 2, 1, 0, 0]);
});

test('the value of a removed param or attribute takes its place', async () => {
  open({
    params: { lift: { default: -2 }, tint: { default: '#f80' }, wind: { default: [1, 0, 0] } },
    emitters: [
      { attributes: { a: 3 }, speed: 'a - lift', color: 'tint', size: 'wind.x * tint.r', velocity: 'wind' },
    ],
  });
  for (const name of ['lift', 'tint', 'wind']) removeNamed(['params', name]);
  removeNamed(['emitters', 0, 'attributes', 'a']);
  expect(valueAt(['emitters', 0])).toMatchObject({ speed: '3 - (-2)', color: '#f80', velocity: [1, 0, 0] });
  expect([valueAt(['params']), await mistakes()]).toEqual([undefined, []]);
});

test('a rate gives a child of an event a duration', async () => {
  open({
    emitters: [{ name: 'a' }, { from: { emitter: 'a', on: 'death' }, spawn: { bursts: [{ count: 1 }] } }],
  });
  writeKey(['emitters', 1, 'spawn', 'rate'], 5);
  expect(await mistakes()).toEqual([]);
});

test.each([
  ['puffs', 'mine.png', undefined],
  ['puffs', undefined, undefined],
  ['puffs', 'glow', undefined],
  ['puffs', 'flames', { columns: 4, play: 'random' }],
  ['sheet.png', 'other.png', { columns: 4, play: 'random' }],
  ['sheet.png', 'puffs', { columns: 4 }],
])('from the texture %s to %s, the flipbook is %j', (texture, next, flipbook) => {
  open({ emitters: [{ draw: [{ texture, flipbook: { columns: 4, play: 'random' } }] }] });
  setTexture(['emitters', 0, 'draw', 0, 'texture'], next);
  expect(valueAt(['emitters', 0, 'draw', 0])).toEqual({ texture: next, flipbook });
});

test.each([
  ['{ "a": [\n  // why\n\n  1\n] }', () => removeEntry(['a', 0]), '{ "a": [\n  // why\n] }'],
  ['{ "a": [1] }', () => removeEntry(['a', 0]), '{}'],
  [
    '{\n  "a": {\n    "min": 1, // low\n    "max": 2\n  }\n}',
    () => setValue(['a'], 3),
    '{\n  // low\n  "a": 3\n}',
  ],
  [
    '{ "a": { "min": 1 /* low */, "max": 2 } }',
    () => setValue(['a'], { pick: [1] }),
    '{ /* low */ "a": { "pick": [1] } }',
  ],
  [
    '{\n  "a": {\n    "b": 1 // why\n  }\n}',
    () => wrapInList(['a']),
    '{\n  "a": [\n    {\n      "b": 1 // why\n    }\n  ]\n}',
  ],
])('comments stay: %j', (before, edit, after) => {
  replaceText(before);
  edit();
  expect(text.value).toBe(after);
});

describe('compound values', () => {
  const rotation = emitterField.options.get('particles')!.fields.get('rotation');
  const ramp = {
    curve: [
      [0, 0],
      [1, 4],
    ],
  };
  async function played(key: string, value: unknown) {
    const effect = await world.load({
      version: 1,
      view: { height: 1 },
      emitters: [{ spawn: { bursts: [{ count: 1 }] }, [key]: value }],
    });
    const instance = world.spawn(effect);
    instance.seek(0.5);
    const [particle] = (await instance.read()).emitters[0].particles;
    effect.dispose();
    return [particle[key]].flat();
  }

  test.each([
    ['rotation', { multiply: [{ add: [1, ramp] }, '2 - life'] }, [4.5]],
    ['rotation', { integral: ramp }, [0.5]],
    ['rotation', { integral: '1 + 2' }, [1.5]],
    ['rotation', { ...ramp, over: 'age * 0 + 0.5' }, [2]],
    ['size', [ramp, 3], [2, 3]],
  ])(
    '%s %j is previewed, and turned to an expression, as the engine plays it',
    async (key, value, wanted) => {
      const near = wanted.map((x) => expect.closeTo(x, 2));
      expect(isValue(value)).toBe(true);
      expect(evaluate(value, { life: 0.5, draw: 0.5 })).toEqual(near);
      expect(await played(key, value)).toEqual(near);
      expect(await played(key, convert(value, 'expression', rotation))).toEqual(near);
    },
  );

  test('one that is malformed is left to the JSON field', () => {
    expect(
      [{ add: [] }, { multiply: 1 }, { integral: 1, min: 0 }, [null, 'age'], { ...ramp, over: 1 }].filter(
        isValue,
      ),
    ).toEqual([]);
  });
});
