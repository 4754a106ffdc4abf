import { expect, test } from 'vitest';
import { loadEffect } from '../../src/loading/load.js';
import { inOwnWorld } from '../../src/loading/own-world.js';

test('an effect that is loaded already is compiled again only if more than its view has changed', async () => {
  const source = { version: 1, emitters: [{ spawn: { rate: 10 }, lifetime: 1 }] } as const;
  const known = await loadEffect(source, {}, { yDown: false, isSolid: undefined });
  const load = inOwnWorld({ wasm: false }, known);
  const view = { center: [1, 2] as [number, number], height: 3 };

  const reframed = await load({ ...known.file, view }, {});
  expect(reframed.plan).toBe(known.plan);
  expect(reframed.view).toEqual(view);
  expect((await load({ ...known.file, view, prewarm: 2 }, {})).plan.prewarm).toBe(2);
});
