import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GALLERY_GROUPS, kindOf } from '../../examples/gallery/preset-kind.js';

const FOLDER = new URL('../../presets/', import.meta.url);

test('the galleries list each preset once, and those with cells for a terminal', () => {
  const names = readdirSync(FOLDER).map((file) => file.replace('.json', ''));
  expect(GALLERY_GROUPS.flatMap(({ names }) => names).sort()).toEqual(names.sort());
  for (const name of names) {
    const { emitters } = JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8'));
    expect(kindOf(name) === 'cells', name).toBe(emitters.some(({ type }) => type === 'cells'));
  }
});
