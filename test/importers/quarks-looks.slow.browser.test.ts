import { expect, it } from 'vitest';
import { LOOKS, mismatch, painter } from './quarks-looks.js';

const paint = await painter();

it.for(Object.keys(LOOKS))('%s is drawn as three.quarks draws it', async (name) => {
  const { pairs, losses } = await paint(LOOKS[name](), [0.6]);
  expect(losses).toEqual([]);
  expect(mismatch(pairs[0])).toBeLessThan(0.15);
});

it('tells two looks apart', async () => {
  const [theirs] = (await paint(LOOKS.billboard(), [0.6])).pairs[0];
  const [, ours] = (await paint(LOOKS.vertical(), [0.6])).pairs[0];
  expect(mismatch([theirs, ours])).toBeGreaterThan(0.3);
});
