import { cpu, createWorld, type EffectError, type Particle } from 'iskra';
import { beforeEach, describe, expect, test } from 'vitest';
import { data, replaceText, text, undo, valueAt } from '../../editor/document/document.js';
import { convert, withSize } from '../../editor/forms/model/convert.js';
import * as edits from '../../editor/forms/model/emitter-edits.js';
import { evaluate } from '../../editor/forms/model/evaluate.js';
import { membersOf, possibleParents } from '../../editor/forms/model/family.js';
import { effectField, emitterField, type Field, type ValueField } from '../../editor/forms/model/field.js';
import { retyped, starterOf, starterOfType } from '../../editor/forms/model/fit.js';
import { renameEntry } from '../../editor/forms/model/rename.js';
import { schemaAt } from '../../editor/schema/index.js';
import { selected, soloed } from '../../editor/state.js';

const world = createWorld(cpu({ wasm: false }));
const load = (file, fields?) => world.load({ version: 1, view: { height: 1 }, ...file }, { fields });
const gridOf = (axes: number, numbers: number) => ({
  size: Array(axes).fill(2),
  min: Array(axes).fill(-9),
  max: Array(axes).fill(9),
  data: new Float32Array(2 ** axes * numbers).fill(1),
});
const GRIDS = { heightfield: gridOf(2, 1), sdf: gridOf(3, 1), vectorField: gridOf(3, 3) };
const mistakesOf = (file): Promise<string[]> =>
  load(file).then(
    (effect) => (effect.dispose(), []),
    (error: EffectError) => error.issues.map(({ path, message }) => `${path}: ${message}`),
  );

async function particlesOf(emitter: object, count = 3, fields?): Promise<Particle[]> {
  const effect = await load({ emitters: [{ spawn: { bursts: [{ count }] }, ...emitter }] }, fields);
  const instance = world.spawn(effect, { seed: 1 });
  instance.seek(0.3);
  const { emitters } = await instance.read();
  effect.dispose();
  return emitters[0].particles as Particle[];
}

const particles = emitterField.options.get('particles')!;
const fieldAt = (...keys: string[]) => keys.reduce((field, key) => field.fields.get(key), particles);
const [size, color, speed] = ['size', 'color', 'speed'].map((key) => fieldAt(key) as ValueField);

const MODULES = [
  { variants: fieldAt('shape'), wrap: (shape) => ({ shape }) },
  { variants: fieldAt('forces').item, wrap: (force) => ({ forces: [force] }) },
  { variants: fieldAt('colliders').item, wrap: (collider) => ({ colliders: [collider] }) },
];

describe('the fields, against the engine', () => {
  test('every key of the format has a control of its own', () => {
    const inner = (field): [string, Field][] => [
      ...(field.fields ?? field.options ?? (field.item ? [['*', field.item]] : [])),
    ];
    const plain = (field: Field, path: string): string[] =>
      field.kind === 'json' ? [path] : inner(field).flatMap(([key, child]) => plain(child, `${path}.${key}`));
    expect(plain(effectField, '')).toEqual([]);
  });

  test('each module loads as it is added, and the defaults that its form shows change nothing', async () => {
    let defaults = 0;
    for (const { variants, wrap } of MODULES) {
      for (const [type, { fields }] of variants.options) {
        if (type === 'map') continue; // It needs a world with walls.
        const shown = [...fields].filter(([, { fallback }]) => fallback !== undefined);
        const starter = starterOfType(variants, type);
        const bare = Object.fromEntries(
          Object.entries(starter).filter(([key]) => fields.get(key)?.fallback === undefined),
        );
        const spelt = { ...bare, ...Object.fromEntries(shown.map(([key, { fallback }]) => [key, fallback])) };
        const thrown = { position: [0.2, 1.1, 0.1], speed: 1, velocity: [0.5, -5, 0] };
        const grids = GRIDS[type] && { level: GRIDS[type] };
        if (Object.keys(starter).length > Object.keys(bare).length)
          expect(await mistakesOf({ emitters: [wrap(starter)] }), type).toEqual([]);
        expect(await particlesOf({ ...thrown, ...wrap(spelt) }, 3, grids), type).toEqual(
          await particlesOf({ ...thrown, ...wrap(bare) }, 3, grids),
        );
        defaults += shown.length;
      }
    }
    expect(defaults).toBeGreaterThan(70);
  });

  // The forms read these from the wording of the schemas' descriptions.
  test('every optional key has a default that its form can read, but for these', () => {
    const optional = (field, path: string): [string, Field][] =>
      [...(field.fields ?? field.options ?? (field.item ? [['*', field.item]] : []))].flatMap(
        ([key, inner]) => {
          const place = field.fields ? `${path} ${key}`.trim() : path;
          const isOptional = field.fields && !field.required.includes(key);
          return [...(isOptional ? [[place, inner]] : []), ...optional(inner, place)];
        },
      );
    const keys = optional(effectField, '').filter(([, { fallback }]) => fallback === undefined);
    const placesOf = (isInWords: boolean) =>
      new Set(
        keys
          .filter(([, { unset }]) => Boolean(unset) === isInWords)
          .map(([place]) => place.replace('emitters ', '')),
      );
    const list = (places: string) => new Set(places.split(/,\s+/));
    expect(placesOf(true), 'a default in words, which is no value').toEqual(
      list(`view, view width, still, bounds, name, spawn, spawn bursts every, spawn duration, maxParticles, shape endAngle, forces axis, forces keep,
        spawn bursts repeats, spawn cycle, spawn cycles,
        draw axis, draw side, draw flipbook frame, draw maxSize,
        draw across, draw color, draw fill, draw width, draw blend, draw plane, draw segments, draw tileLength,
        draw maps, draw filter, draw material, draw material map, draw material normalMap,
        draw material translucency, light color, params space, arrive shape endAngle,
        shape sweep, arrive shape sweep,
        draw texture, draw flipbook count, draw tumble, from, from maxChildren, levels glyphs, rise, duration`),
    );
    expect(placesOf(false), 'no "Default: …." in the description').toEqual(
      list(`$schema, name, description, params, params min, params max, params description, spawn rate,
        spawn perDistance, spawn bursts, from, shape count, attributes, maxLifetime, position, velocity, forces,
        colliders, events, draw, draw flipbook, draw flipbook frames, draw flipbook fps, patches,
        transform, shape transform, shape normals, shape colors,
        arrive shape transform, arrive shape normals, arrive shape colors,
        light, wrap, shape mesh, shape vertices, shape triangles,
        arrive, arrive shape count, arrive shape mesh, arrive shape vertices, arrive shape triangles`),
    );
  });

  test('a key offers exactly the modes that the engine takes there', async () => {
    const parent = { name: 'parent' };
    const from = { emitter: 'parent', on: 'follow' };
    const places: [ValueField, (value: unknown) => object][] = [
      ...[...particles.fields]
        .filter(([, { kind }]) => kind === 'value')
        .map(([key, field]) => [field, (value) => ({ [key]: value })]),
      [fieldAt('spawn', 'rate'), (rate) => ({ spawn: { rate } })],
      [fieldAt('attributes').item, (a) => ({ attributes: { a } })],
      [
        fieldAt('from', 'inheritVelocity'),
        (inheritVelocity) => ({ spawn: { rate: 1 }, from: { ...from, inheritVelocity } }),
      ],
      [fieldAt('draw', 'colorAlong'), (colorAlong) => ({ draw: { type: 'ribbon', colorAlong } })],
      [
        fieldAt('shape').options.get('disc').fields.get('radius'),
        (radius) => ({ shape: { type: 'disc', radius } }),
      ],
      [
        fieldAt('forces').item.options.get('wind').fields.get('value'),
        (value) => ({ forces: [{ type: 'wind', value }] }),
      ],
      [
        fieldAt('colliders').item.options.get('plane').fields.get('bounce'),
        (bounce) => ({ colliders: [{ type: 'plane', bounce }] }),
      ],
    ];
    for (const [field, wrap] of places) {
      for (const mode of ['constant', 'range', 'curve', 'pick', 'expression'] as const) {
        const emitter = wrap(convert(starterOf(field), mode, field));
        const loads = (await mistakesOf({ emitters: [parent, emitter] })).length === 0;
        expect(loads, JSON.stringify(emitter)).toBe(field.modes.includes(mode));
      }
    }
  });

  test('a key of `draw` is offered for exactly the types that take it', async () => {
    const { fields } = fieldAt('draw');
    for (const type of fields.get('type').names.filter((name) => name !== 'none')) {
      for (const [key, field] of fields) {
        // The default of a choice may be harmless for any type.
        const value = (field.onlyFor && field.names?.at(-1)) ?? starterOf(field, key);
        const draw = { [key]: value, type };
        const loads = (await mistakesOf({ emitters: [{ draw }] })).length === 0;
        expect(loads, JSON.stringify(draw)).toBe(field.onlyFor?.includes(type) ?? true);
      }
    }
  });

  test('a change of type keeps the keys that still fit', () => {
    const [shapes, forces] = MODULES.map(({ variants }) => variants);
    expect(retyped(shapes, { type: 'cone', radius: 2, angle: 9 }, 'ring')).toEqual({
      type: 'ring',
      radius: 2,
    });
    expect(retyped(forces, { type: 'drag', value: '2 * life' }, 'gravity')).toEqual({
      type: 'gravity',
      value: [0, -9.8, 0],
    });
  });

  test('schemaAt follows the types on the way', () => {
    const file = { emitters: [{ type: 'cells' }, { forces: [{ type: 'vortex' }], size: { curve: [] } }] };
    expect(schemaAt(['emitters', 0], file)!.properties).toHaveProperty('levels');
    expect(schemaAt(['emitters', 1, 'forces', 0, 'lift'], file)!.description).toMatch(/along the axis/);
    expect(schemaAt(['emitters', 1, 'forces', 0, 'type'], file)!.enum).toContain('gravity');
    expect(schemaAt(['emitters', 1, 'size', 'easing'], file)!.enum).toContain('smooth');
    for (const key of ['levels', 'constructor']) expect(schemaAt(['emitters', 1, key], file)).toBeUndefined();
  });
});

describe('a change of mode', () => {
  const hill = {
    curve: [
      [0, 0],
      [0.25, 2],
      [1, 0.5],
    ],
  };

  test.each([
    [3, 'range', { min: 3, max: 3 }],
    [
      3,
      'curve',
      {
        curve: [
          [0, 3],
          [1, 3],
        ],
      },
    ],
    [[1, 2], 'expression', 'vec2(1, 2)'],
    [{ min: 1, max: 2 }, 'constant', 1.5],
    [{ min: 1, max: 2 }, 'expression', 'random(1, 2)'],
    [{ min: 0, max: hill }, 'curve', hill],
    [{ pick: [5, 1, 3] }, 'range', { min: 1, max: 5 }],
    [hill, 'constant', 2],
    [hill, 'range', { min: 0, max: 2 }],
    ['0.6 + 0.9 * life', 'range', { min: 0.6, max: 1.5 }],
    [
      '0.6 + 0.9 * life',
      'curve',
      {
        curve: [
          [0, 0.6],
          [1, 1.5],
        ],
      },
    ],
    ['random(2, 3) * heat', 'range', { min: 4, max: 6 }],
    ['length(position)', 'constant', 1],
    ['1 +', 'constant', 1],
  ])('%j as %s', (value, mode, wanted) => {
    expect(convert(value, mode, size, new Map([['heat', [2]]]))).toEqual(wanted);
  });

  test('colours stay colours', () => {
    expect(convert('vec4(1, 0, 0, 1 - life)', 'curve', color)).toEqual({
      curve: [
        [0, '#ff0000'],
        [1, '#ff000000'],
      ],
    });
    expect(convert('#f00', 'expression', color)).toBe('vec4(1, 0, 0, 1)');
    expect(convert('vec4(4, 1, 0, 1)', 'constant', color)).toEqual([4, 1, 0, 1]);
    expect(withSize({ min: '#f00', max: 'tint' }, 4)).toEqual({ min: [1, 0, 0, 1], max: 'tint' });
  });

  test.each(['linear', 'step', 'smooth', 'easeInOutQuad'])(
    'a %s curve is drawn, and turned to an expression, as the engine plays it',
    async (easing) => {
      const value = {
        curve: [
          [0, 0],
          [0.125, 1],
          [0.25, 1.5],
          [0.75, 2],
          [0.875, 1],
          [1, 1],
        ],
        easing,
      };
      const [[played], [printed]] = [
        await particlesOf({ rotation: value }),
        await particlesOf({ rotation: convert(value, 'expression', size) }),
      ];
      expect(evaluate(value, { life: 0.3, luck: 0 })![0]).toBeCloseTo(played.rotation, 4);
      expect(printed.rotation).toBeCloseTo(played.rotation, 1);
    },
  );

  test('a pick keeps its odds as an expression', async () => {
    const born = await particlesOf(
      { rotation: convert({ pick: [1, 2, 3], weights: [1, 2, 5] }, 'expression', speed) },
      2000,
    );
    const shares = [1, 2, 3].map(
      (entry) => born.filter(({ rotation }) => rotation === entry).length / born.length,
    );
    [1 / 8, 2 / 8, 5 / 8].forEach((share, i) => expect(Math.abs(shares[i] - share)).toBeLessThan(0.04));
  });
});

describe('edits to the list of emitters', () => {
  const FILE = `{
  "version": 1,
  "params": { "heat": { "default": 1 } },
  "emitters": [
    // The rocket.
    { "name": "rocket", "attributes": { "x": "heat" }, "speed": "x + position.x", "draw": { "texture": "soft" } },
    { "spawn": { "rate": "2 * heat" } },
    { "name": "heat", "from": { "emitter": "rocket", "on": "follow" }, "spawn": { "rate": 1 }, "size": { "min": 0, "max": "parent.x" } },
    { "name": "dust", "from": { "emitter": "emitter2", "on": "follow" }, "spawn": { "rate": 1 } }
  ]
}`;
  const names = () => membersOf(data.value).map(({ name }) => name);
  beforeEach(() => replaceText(FILE));

  test.each([
    ['add particles', edits.addParticles, 'rocket emitter2 heat dust particles', 4],
    ['add cells', edits.addCells, 'rocket emitter2 heat dust cells', 4],
    ['add a child', () => edits.addChild(0), 'rocket emitter2 heat rocket-child dust', 3],
    ['duplicate', () => edits.duplicateEmitter(0), 'rocket emitter2 heat rocket2 dust', 3],
    ['move', () => edits.moveEmitter(0, 2), 'emitter2 heat rocket dust', 2],
    ['remove a family', () => edits.removeEmitter(0), 'emitter2 dust', 0],
  ])('%s: the effect still loads, and one undo brings the text back', async (_, edit, wanted, selection) => {
    edit();
    expect([names().join(' '), selected.value]).toEqual([wanted, selection]);
    expect(await mistakesOf(data.value)).toEqual([]);
    undo();
    expect(text.value).toBe(FILE);
  });

  test('children and solo follow a rename, and a name in use is refused', () => {
    soloed.value = new Set(['rocket']);
    expect(edits.renameEmitter(0, 'emitter2')).toMatch(/already/);
    edits.renameEmitter(0, 'shell');
    expect(text.value).toBe(FILE.replaceAll('"rocket"', '"shell"'));
    expect([...soloed.value]).toEqual(['shell']);
  });

  test('expressions, and nothing else, follow the rename of a param or an attribute', async () => {
    expect(renameEntry(['params', 'heat'], 'x')).toMatch(/in use/);
    expect(renameEntry(['params', 'heat'], 'life')).toMatch(/built-in/);
    renameEntry(['params', 'heat'], 'fuel');
    renameEntry(['emitters', 0, 'attributes', 'x'], 'lift');
    expect(valueAt(['emitters', 0])).toMatchObject({
      attributes: { lift: 'fuel' },
      speed: 'lift + position.x',
    });
    expect(valueAt(['emitters', 2])).toMatchObject({ name: 'heat', size: { max: 'parent.lift' } });
    expect(await mistakesOf(data.value)).toEqual([]);
  });

  test('no emitter is offered its own descendant as a parent', () => {
    const members = membersOf(data.value);
    expect(possibleParents(members, members[0]).map(({ name }) => name)).toEqual(['emitter2', 'dust']);
  });
});
