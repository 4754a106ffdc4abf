import { expect, test } from 'vitest';

test('iskra/pixi can be imported where there is no browser', async () => {
  expect(await import('iskra/pixi')).toMatchObject({ createLayer: expect.any(Function) });
});
