import { cpu, createWorld, type EffectError } from 'iskra';
import { isRecord } from 'iskra/tools';
import { expect, test } from 'vitest';
import { data, type Path, replaceText, text, valueAt } from '../../editor/document/document.js';
import { neededBlend, writeKey } from '../../editor/forms/model/companions.js';
import { effectField, emitterField, optionOf } from '../../editor/forms/model/field.js';
import { starterOfType } from '../../editor/forms/model/fit.js';
import { setType } from '../../editor/forms/model/change-type.js';
import { starterAt } from '../../editor/forms/model/starter.js';
import { opened } from '../../editor/state.js';
import { builtinTexture } from '../../src/images/builtin.js';

const world = createWorld(cpu({ wasm: false }));
const particles = emitterField.options.get('particles')!;
const fieldAt = (...keys: string[]) => keys.reduce((field, key) => field.fields.get(key), particles);
/** These need a file, a world's walls or a browser's fonts, which no starter can bring. */
const NEEDY = ['map', 'sdf', 'heightfield', 'vectorField', 'text'];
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
  [{ from: { emitter: 'parent', on: 'follow' }, spawn: { rate: 1, perDistance: 1 } }, 'from'],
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

const loadErrors = (): Promise<string[]> =>
  world.load(data.value).then(
    (effect) => (effect.dispose(), []),
    ({ issues }: EffectError) => [issues[0].message],
  );

/** Each edit that a form offers on the object at a path: adding a key, making a choice, and removing a key. */
function editsAt(owner: Path, field): [string, () => void][] {
  const object = valueAt(owner);
  const { fields, required } = field.options ? optionOf(field, object) : field;
  const type = object.type ?? fields.get('type')?.fallback;
  return [...fields].flatMap(([key, inner]) => {
    const path = [...owner, key];
    if (inner.onlyFor?.includes(type) === false) return [];
    const starter = key in object ? undefined : starterAt(path, inner, builtinTexture);
    const isOffered = key in object || starter !== undefined;
    const names = (key === 'blend' && neededBlend(path) && []) || (isOffered && inner.names) || [];
    const choose = (name) => (key === 'type' ? setType(owner, field, name) : writeKey(path, name));
    return [
      ...(starter === undefined ? [] : [[`+ ${key}`, () => writeKey(path, starter)]]),
      ...names.map((name) => [`${key} = ${name}`, () => choose(name)]),
      ...(key in object && ![...required, 'spawn'].includes(key)
        ? [[`- ${key}`, () => choose(undefined)]]
        : []),
    ];
  });
}

/** The effects that were loaded, with their keys in order. */
const tried = new Set<string>();
const sorted = (_: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort()) : value;

/** Every edit, and after each one every choice and removal, since those are what other keys depend on. */
async function tryEdits(file: object, owner: Path, field): Promise<string[]> {
  const errors: string[] = [];
  async function explore(start: string, steps: string[]): Promise<void> {
    replaceText(start);
    for (const [name, edit] of editsAt(owner, field)) {
      if (
        steps.length > 0 &&
        !/^(- |type |sizeUnit )/.test(name) &&
        !/^\+ (sizeUnit|space|wrap)/.test(steps[0])
      )
        continue;
      replaceText(start);
      opened.value++;
      edit();
      const edited = text.value;
      const effect = JSON.stringify(data.value, sorted);
      if (tried.has(effect)) continue;
      tried.add(effect);
      const found = await loadErrors();
      errors.push(...found.map((error) => `${JSON.stringify(file)} ${[...steps, name]}: ${error}`));
      if (steps.length === 0 && found.length === 0) await explore(edited, [name]);
    }
  }
  await explore(JSON.stringify({ version: 1, view: { height: 1 }, ...file }), []);
  return errors;
}

test(
  'each key that a form adds, chooses or removes leaves an effect that loads',
  { timeout: 240_000 },
  async () => {
    const results = [];
    for (const [emitter, ...keys] of PLACES) {
      const emitters = [
        { name: 'parent', ...(emitter.from?.on === 'collision' && { colliders: [{ type: 'plane' }] }) },
        { name: 'own', ...emitter },
      ];
      const field = keys.reduce((field, key) => field.item ?? field.fields.get(key), particles);
      results.push(await tryEdits({ emitters }, ['emitters', 1, ...keys], field));
    }
    for (const initial of [5, -3, [2, 3], [1, 2, 3], '#ff8800']) {
      const file = { params: { p: { default: initial } }, emitters: [{}] };
      results.push(await tryEdits(file, ['params', 'p'], effectField.fields.get('params').item));
    }
    expect(results.flat()).toEqual([]);
    expect(tried.size).toBeGreaterThan(800);
  },
);
