import { bakeWebp } from 'iskra/bake';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { CLEAR, framesOf, glow, light } from './support.js';

test('libwebp reads a WebP as the exact frames, whose delays add up to their times', async () => {
  const clip = { start: 1, duration: 0.2, fps: 30000 / 1001, width: 21, height: 17, background: CLEAR };
  const image = sharp(await bakeWebp(glow, clip), { animated: true });
  const frames = await framesOf(glow, clip);
  // The frames begin at 0, 33.4, 66.7, 100.1, 133.5 and 166.8 ms, and end at 200.2.
  expect(await image.metadata()).toMatchObject({ loop: 0, delay: [33, 34, 33, 33, 34, 33] });
  expect(light(frames[0])).toBeGreaterThan(3);
  expect(await image.raw().toBuffer()).toEqual(Buffer.concat(frames.map(({ data }) => data)));
});
