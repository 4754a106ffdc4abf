import { expect, test } from 'vitest';
import { drawKeysOf, within } from '../../editor/document/draw-paths.js';
import { asWritten, emitterField } from '../../editor/forms/model/field.js';

test('a list of drawings has a form for each entry, and a path to each', () => {
  const draw = [{ texture: 'a.png' }, { maps: { mask: 'b.png' } }];
  const field = emitterField.options.get('particles')!.fields.get('draw')!;
  expect(asWritten(field, draw[0]).kind).toBe('object');
  expect(asWritten(field, draw)).toMatchObject({ kind: 'list', most: 8, item: { kind: 'object' } });
  expect(drawKeysOf({ draw }).map((keys) => within({ draw }, keys))).toEqual(draw);
});
