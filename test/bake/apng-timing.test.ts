import { bakeApng } from 'iskra/bake';
import { expect, test } from 'vitest';
import { effectOf } from './support.js';

/** As Chromium and Firefox play them: cut to whole milliseconds, and 100 for any of 10 or less. */
function playedDelays(bytes: Uint8Array): number[] {
  const file = Buffer.from(bytes);
  const delays = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) !== 'fcTL') continue;
    const delay = Math.floor((1000 * file.readUInt16BE(at + 28)) / file.readUInt16BE(at + 30));
    delays.push(delay > 10 ? delay : 100);
  }
  return delays;
}

test.each([
  [0.01, 200, 2],
  [0.02, 100, 2],
  [30000 / 1001, 1.001, 30],
  [60, 1, 60],
  [80, 1, 80],
  [95, 1, 80],
  [120, 1, 80],
  [1000, 1, 80],
])('an APNG at %d frames a second lasts its %d s in a browser', async (fps, duration, count) => {
  const notes: string[] = [];
  const options = { fps, duration, width: 2, height: 2, onNote: (note: string) => notes.push(note) };
  const delays = playedDelays(
    await bakeApng(effectOf({ spawn: { bursts: [{ count: 1 }] }, size: 2 }), options),
  );
  expect(delays).toHaveLength(count);
  expect(delays.reduce((sum, delay) => sum + delay)).toBe(Math.round(1000 * duration));
  expect(notes.some((note) => note.includes('at most 80'))).toBe(fps > 80);
});
