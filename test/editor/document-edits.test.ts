import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { duplicateItem, insertItem, moveItem, renameKey, setValue } from '../../editor/document/edits.js';

const lines = (...rows: string[]) => rows.join('\n');

describe('the layout', () => {
  const FILE = lines(
    '{',
    '  "size": 1.50, // metres',
    '  "shape": { "type": "box" },',
    '  "forces": [ // in order',
    '    // down',
    '    { "type": "gravity" }, // weak',
    '    { "type": "drag" }',
    '  ]',
    '}',
  );
  const GRAVITY = '    // down\n    { "type": "gravity" }, // weak\n';
  const DRAG = '    { "type": "drag" }';

  test.each([
    ['a number', (text) => setValue(text, ['size'], 2), '1.50', '2'],
    ['the same number', (text) => setValue(text, ['size'], 1.5), '', ''],
    [
      'a key on one line',
      (text) => setValue(text, ['shape', 'size'], [1, 2]),
      '"box"',
      '"box", "size": [1, 2]',
    ],
    ['missing parents', (text) => setValue(text, ['a', 'b', 0], 1), '  ]\n', '  ],\n  "a": { "b": [1] }\n'],
    [
      'the last key removed',
      (text) => setValue(text, ['shape', 'type'], undefined),
      '{ "type": "box" }',
      '{}',
    ],
    ['an item removed', (text) => setValue(text, ['forces', 0], undefined), GRAVITY, ''],
    ['a copy', (text) => duplicateItem(text, ['forces'], 0), GRAVITY, GRAVITY + GRAVITY],
    [
      'a first item',
      (text) => insertItem(text, ['forces'], 0, { a: 1 }),
      GRAVITY,
      `    { "a": 1 },\n${GRAVITY}`,
    ],
    ['a new name', (text) => renameKey(text, ['size'], 'a"b'), '"size"', '"a\\"b"'],
    [
      'a move',
      (text) => moveItem(text, ['forces'], 0, 1),
      GRAVITY + DRAG,
      `${DRAG},\n    // down\n    { "type": "gravity" } // weak`,
    ],
    [
      'a whole list with one more item',
      (text) => setValue(text, ['forces'], [{ type: 'gravity' }, { type: 'wind' }, { type: 'drag' }]),
      DRAG,
      `    { "type": "wind" },\n${DRAG}`,
    ],
    [
      'a curve',
      (text) => setValue(text, ['size'], JSON.parse('{ "curve": [[0, 1], [1, 0]] }')),
      '1.50',
      lines('{', '    "curve": [', '      [0, 1],', '      [1, 0]', '    ]', '  }'),
    ],
    [
      'a line that overflows',
      (text) => setValue(text, ['shape', 'note'], 'x'.repeat(80)),
      '{ "type": "box" }',
      lines('{', '    "type": "box",', `    "note": "${'x'.repeat(80)}"`, '  }'),
    ],
  ] as [string, (text: string) => string, string, string][])(
    'changes no more than %s needs',
    (_, edit, from, to) => {
      const wanted = FILE.replace(from, to);
      expect(edit(FILE)).toBe(wanted);
      const onWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`;
      expect(edit(onWindows(FILE))).toBe(onWindows(wanted));
    },
  );

  test('follows the neighbours, trailing commas and blank lines included', () => {
    const item = (n: number) => `    {\n        "a": ${n},\n    },`;
    const list = (...items: number[]) => `[\n${items.map(item).join('\n\n')}\n]`;
    const withUnit = (text: string) =>
      `{\n    "k": ${text.replaceAll('\n', '\n    ').replaceAll(/ +\n/g, '\n')},\n}`;
    expect(insertItem(withUnit(list(1, 2)), ['k'], 2, { a: 3 })).toBe(withUnit(list(1, 2, 3)));
  });

  test('stays minified', () => {
    expect(setValue('{"a":[1]}', ['b'], { c: [1, 2] })).toBe('{"a":[1],"b":{"c":[1,2]}}');
  });

  test('keeps a comment that a blank line sets off, and one in an empty list', () => {
    expect(setValue('[\n  // all\n\n  1,\n  2\n]', [0], undefined)).toBe('[\n  // all\n\n  2\n]');
    expect(insertItem('[ // none\n]', [], 0, 1)).toBe('[ // none\n  1\n]');
  });

  test('of each preset is the same after an emitter is copied, moved and removed', () => {
    for (const name of readdirSync('presets')) {
      const text = readFileSync(`presets/${name}`, 'utf8');
      const moved = moveItem(duplicateItem(text, ['emitters'], 0), ['emitters'], 1, 0);
      expect(setValue(moved, ['emitters', 0], undefined), name).toBe(text);
    }
  });
});

describe('any edits to any text', () => {
  const key = fc.constantFrom('a', 'b', 'c', '//', 'é"');
  const { value: anyValue } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, -1.5, true, null, '/* no */', 'x'.repeat(60)),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const TRIVIA = ['', '', ' ', '\n  ', '\r\n\t', '\n\n', ' // #N, ]\n', '/* #N, " */', '\n/* #N\n\n// */ '];

  /** Scatters white space and numbered comments wherever they may stand. */
  function scatter(value: unknown, choices: number[]): string {
    let count = 0;
    const choose = () => choices[count++ % choices.length];
    const gap = () => TRIVIA[choose() % TRIVIA.length].replace('N', `${count};`);
    const print = (value: unknown): string => {
      if (typeof value !== 'object' || value === null) return JSON.stringify(value);
      const label = (name: string) =>
        Array.isArray(value) ? '' : `${JSON.stringify(name)}${gap()}:${gap()}`;
      const items = Object.entries(value).map(([name, item]) => gap() + label(name) + print(item) + gap());
      const inside = items.join(',') + (items.length > 0 && choose() % 2 ? ',' : '') + gap();
      return Array.isArray(value) ? `[${inside}]` : `{${inside}}`;
    };
    return gap() + print(value) + gap();
  }

  function containers(value, path = []) {
    if (typeof value !== 'object' || value === null) return [];
    const inner = Object.keys(value).flatMap((name) =>
      containers(value[name], [...path, Array.isArray(value) ? Number(name) : name]),
    );
    return [{ path, model: value }, ...inner];
  }

  /** Makes one edit to the text and to the plain model. Only an edit that discards a value may lose comments. */
  function edit(text: string, root: object, { kind, where, i, j, name, value }) {
    const all = containers(root);
    const { path, model } = all[where % all.length];
    const isList = Array.isArray(model);
    const keys = isList ? [...model.keys()] : Object.keys(model);
    const [from, to] = [keys[i % keys.length], keys[j % keys.length]] as never[];
    value = structuredClone(value);
    if (from === undefined || kind === 'add') {
      const at = i % (keys.length + 1);
      if (isList) return (model.splice(at, 0, value), { text: insertItem(text, path, at, value) });
      const discards = name in model;
      model[name] = value;
      return { text: setValue(text, [...path, name], value), discards };
    }
    if (kind === 'set') {
      const discards = typeof model[from] === 'object';
      model[from] = value;
      return { text: setValue(text, [...path, from], value), discards };
    }
    if (kind === 'remove') {
      if (isList) model.splice(from, 1);
      else delete model[from];
      return { text: setValue(text, [...path, from], undefined), discards: true };
    }
    if (!isList) {
      if (name in model) return { text };
      model[name] = model[from];
      delete model[from];
      return { text: renameKey(text, [...path, from], name) };
    }
    if (kind === 'move') model.splice(to, 0, ...model.splice(from, 1));
    else model.splice(from, 0, structuredClone(model[from]));
    return { text: kind === 'move' ? moveItem(text, path, from, to) : duplicateItem(text, path, from) };
  }

  test('agree with a plain model, and keep the comments', () => {
    const index = fc.nat(50);
    const kind = fc.constantFrom('add', 'set', 'remove', 'move', 'copy');
    const steps = fc.array(fc.record({ kind, where: index, i: index, j: index, name: key, value: anyValue }));
    const commentsIn = (text: string) => [...new Set(text.match(/#\d+;/g))].sort();
    const check = (start: unknown[], choices: number[], steps) => {
      const model = { a: structuredClone(start) };
      let text = scatter(model, choices);
      for (const step of steps) {
        const { text: next, discards } = edit(text, model, step) as { text: string; discards?: boolean };
        const errors = [];
        expect(parse(next, errors, { allowTrailingComma: true }), next).toEqual(model);
        expect(errors, next).toEqual([]);
        if (!discards) expect(commentsIn(next)).toEqual(commentsIn(text));
        text = next;
      }
    };
    fc.assert(
      fc.property(fc.array(anyValue, { maxLength: 3 }), fc.array(index, { minLength: 1 }), steps, check),
      {
        numRuns: 300,
      },
    );
  });

  test('remove only the comments of what is removed', () => {
    const row = (n: number) => `  // above ${n}\n  ${n}, // beside ${n}\n`;
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(), { minLength: 2 }), fc.nat(), (numbers, at) => {
        const print = (kept: number[]) => `[ // head\n${kept.map(row).join('')}  // foot\n]`;
        const index = at % numbers.length;
        expect(setValue(print(numbers), [index], undefined)).toBe(print(numbers.toSpliced(index, 1)));
      }),
    );
  });
});
