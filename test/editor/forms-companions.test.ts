import { expect, test } from 'vitest';
import { replaceText, undo, valueAt } from '../../editor/document/document.js';
import { writeKey } from '../../editor/forms/model/companions.js';
import { removeNamed } from '../../editor/forms/model/rename.js';

test.each([
  ['max', 2, { default: 2, min: 1, max: 2 }],
  ['max', 0, { default: 0, min: 0, max: 0 }],
  ['min', 7, { default: 7, min: 7, max: 9 }],
  ['default', 12, { default: 12, min: 1, max: 12 }],
  ['default', [0, 10], { default: [0, 10], min: 0, max: 10 }],
])("a param's %s of %j takes the others along, in one step", (key, value, expected) => {
  const param = { default: 5, min: 1, max: 9 };
  replaceText(JSON.stringify({ params: { p: param } }));
  writeKey(['params', 'p', key], value);
  expect(valueAt(['params', 'p'])).toEqual(expected);
  undo();
  expect(valueAt(['params', 'p'])).toEqual(param);
});

test('a map that is removed is no longer sampled or placed', () => {
  const material = [
    { type: 'shade', value: 'sample(a, uv * (1 + sample(a, uv).r)) * sample(ab, uv) + sample( a , uv)' },
    { type: 'lit', normalMap: 'a', normalScale: 2, tile: 3 },
    { type: 'mask', map: 'a', tile: 3 },
  ];
  replaceText(JSON.stringify({ emitters: [{ draw: { maps: { a: 'noise', ab: 'noise' }, material } }] }));
  removeNamed(['emitters', 0, 'draw', 'maps', 'a']);
  expect(valueAt(['emitters', 0, 'draw', 'material'])).toEqual([
    { type: 'shade', value: 'vec4(1, 1, 1, 1) * sample(ab, uv) + vec4(1, 1, 1, 1)' },
    { type: 'lit' },
    { type: 'mask', tile: 3 },
  ]);
});
