import { expect, test, vi } from 'vitest';
import { newWorld } from '../runtime/support.js';
import { compile, watchWarnings } from '../plan/support.js';

test('code that cannot be fetched is not blamed on the compiled effect, and is fetched again', async () => {
  const warnings = watchWarnings();
  const child = { from: { emitter: 'a', on: 'death' }, spawn: { bursts: [{ count: 1 }] } };
  const compiled = await compile({ version: 1, view: { height: 1 }, emitters: [{ name: 'a' }, child] });
  const path = '../../src/plan/decode-children.js';

  vi.doMock(path, () => Promise.reject(new Error('offline')));
  await expect(newWorld().load(compiled)).rejects.toMatchObject({ cause: { message: 'offline' } });
  vi.doUnmock(path);

  expect((await newWorld().load(compiled)).emitters).toHaveLength(2);
  expect(warnings).toEqual([]);
});
