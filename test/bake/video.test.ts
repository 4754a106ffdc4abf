import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasFfmpeg, NO_FFMPEG } from '../../scripts/ffmpeg.js';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { premultiplied, readVideo } from './ffmpeg.js';
import { CLEAR, difference, framesOf, glow, light } from './support.js';

test('a .mov holds the frames with their alpha, at their exact rate', async ({ skip }) => {
  skip(!hasFfmpeg(), NO_FFMPEG);
  const folder = scratch({ 'a.json': glow });
  const options = '--start 1 --duration 0.1 --fps 30000/1001 --size 33x31 --background transparent';
  expect(iskra(`bake a.json -o out/a.mov ${options}`, folder)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(folder, 'out'))).toEqual(['a.mov']);

  const { stream, frames } = readVideo(join(folder, 'out/a.mov'));
  const clip = { start: 1, duration: 0.1, fps: 30000 / 1001, width: 33, height: 31, background: CLEAR };
  const drawn = (await framesOf(glow, clip)).map(premultiplied);
  expect(stream).toMatchObject({ profile: '4444', avg_frame_rate: '30000/1001', color_space: 'bt709' });
  expect(frames).toHaveLength(3);
  expect(light(drawn[0])).toBeGreaterThan(3);
  frames.forEach((frame, i) => expect(difference(premultiplied(frame), drawn[i])).toBeLessThan(0.2));
});
