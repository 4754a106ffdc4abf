import { expect, it } from 'vitest';
import { effectOf, paramsOf } from '../conformance/stage.js';
import { issueOf } from './support.js';

const AT_BIRTH = ['index', 'tone', 'position', 'velocity', 'lifetime', 'time', 'flow', 'PI'];
const without = (name: string) => AT_BIRTH.filter((other) => other !== name);
const attributes = { tone: 1 };

it.each([
  [{ attributes, spawn: { rate: 'n/a' } }, ['time', 'flow', 'PI']],
  [{ attributes, spawn: { bursts: [{ count: 'n/a' }] } }, ['time', 'flow', 'PI']],
  [{ type: 'cells', streams: 'n/a', levels: [{ color: '#ffffff', glyphs: ['&'] }] }, ['flow', 'PI']],
  [{ attributes, position: 'n/a' }, AT_BIRTH],
  [{ attributes, lifetime: 'n/a' }, without('lifetime')],
  [{ attributes, speed: 'n/a' }, without('velocity')],
  [{ attributes: { tone: 'n/a' } }, without('tone')],
  [{ attributes, size: 'n/a' }, [...AT_BIRTH, 'age', 'life']],
  [{ attributes, draw: { type: 'ribbon', widthAlong: 'n/a' } }, [...AT_BIRTH, 'age', 'life', 'along']],
])('offers for %j the names that the key can use, each once', async (keys, names) => {
  const { message } = await issueOf(effectOf(keys, paramsOf({ flow: 1 })));
  const offered = /the choices are (".*")/.exec(message)?.[1];
  expect(JSON.parse(`[${offered}]`).sort()).toEqual([...names].sort());
});
