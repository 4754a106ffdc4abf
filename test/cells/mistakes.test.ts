import { expect, test } from 'vitest';
import { flame, levels, stage } from './support.js';

const withGlyphs = (...glyphs) => ({ levels: [{ color: '#fff', glyphs }] });

test.each([
  [withGlyphs('a', 'b\x1b[2J'), 'levels[0].glyphs[1]', 'U+001B is a control character'],
  [withGlyphs('\x9b'), 'levels[0].glyphs[0]', 'U+009B is a control character'],
  [withGlyphs('\u202e'), 'levels[0].glyphs[0]', 'U+202E is a character of no width'],
  [withGlyphs('\u200b'), 'levels[0].glyphs[0]', 'U+200B is a character of no width'],
  [withGlyphs('x\u0301'), 'levels[0].glyphs[0]', 'U+0301 is a combining mark'],
  [withGlyphs('\ud83d'), 'levels[0].glyphs[0]', 'U+D83D is half of a surrogate pair'],
  [withGlyphs(''), 'levels[0].glyphs[0]', 'at least one character'],
  [withGlyphs(), 'levels[0].glyphs', 'at least one entry'],
  [{ levels: [] }, 'levels', 'at least one entry'],
  [{ levels: [{ color: '#fff' }] }, 'levels[0]', 'needs "glyphs"'],
  [{ levels: [{ color: 'red', glyphs: ['a'] }] }, 'levels[0].color', 'a colour'],
  [{ levels: Array(257).fill(levels[0]) }, 'levels', 'the limit is 256'],
  [{ levelTime: 0 }, 'levelTime', '0.001 or more'],
  [{ streams: 3_000_000 }, 'streams', '24,000,000 particles'],
  [{ streams: 'time' }, 'streams', 'only params'],
  [{ patches: [{ rows: ['0', '0x'] }] }, 'patches[0].rows[1]', 'digits and spaces'],
  [{ patches: [{ rows: ['8'] }] }, 'patches[0].rows[0]', 'no level 8'],
  [{ patches: [{ rows: ['0'.repeat(257)] }] }, 'patches[0].rows', 'the limit for a side is 256'],
  [{ from: { emitter: 'parent', on: 'follow', inheritVelocity: 1 } }, 'from.inheritVelocity', 'no meaning'],
  [{ from: { emitter: 'parent', on: 'follow', maxChildren: 1 } }, 'from.maxChildren', 'no meaning'],
])('mistake %# is refused with its place and cause', async (keys, path, cause) => {
  await expect(stage([{ name: 'parent' }, flame(keys)])).rejects.toMatchObject({
    issues: [{ path: `emitters[1].${path}`, message: expect.stringContaining(cause) }],
  });
});
