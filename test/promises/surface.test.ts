import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare } from '../../scripts/promises/snapshot.js';
import { publicSurface, SNAPSHOT } from '../../scripts/promises/surface.js';

test('the built package has all that the snapshot lists, and no more', async () => {
  const snapshot = readFileSync(SNAPSHOT, 'utf8');
  const { breaks, additions } = compare(snapshot, await publicSurface(snapshot));
  expect(breaks, 'This breaks programs that work today; see CONTRIBUTING.md').toEqual([]);
  expect(
    additions.map(({ line }) => line),
    'This is new. If it is meant to be public for good, run "npm run promises"',
  ).toEqual([]);
});
