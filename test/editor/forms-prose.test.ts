import { expect, test } from 'vitest';
import { hintOf, readProse } from '../../editor/forms/model/prose.js';

test.each([
  ['Rounds red, green and blue. Default: 4.', 'Rounds red, green and blue.'],
  ['Controls how `"blend": "distort"` bends the scene.', 'Controls how blend: distort bends the scene.'],
  ['For `"quad"` and `"mesh"`: the way that it faces. Default: up.', 'The way that it faces.'],
])('the hint in a menu is a whole sentence: %s', (description, hint) => {
  expect(hintOf(readProse(description))).toBe(hint);
});
