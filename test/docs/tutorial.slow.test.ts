// Every step of the tutorial, made from its code blocks and run in Chromium.
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { openStep } from '../../site/open-step.js';
import { serve } from '../../site/serve.js';
import { buildTutorial, tutorialSteps } from '../../site/tutorial.js';
import { scratch } from '../cli/scratch.js';
import { useChromium } from '../web/chromium.js';
import { blocks } from './manual.js';

const [WIDTH, HEIGHT] = [240, 120];
const isWhite = (red, _, blue) => red > 170 && blue > 170;
const isFire = (red, _, blue) => red > 200 && red > blue + 50;

/** For each step: a time, what shows then, and about where across the picture. The scene alone is dark blue. */
const STEPS = [
  [1, isWhite, 0.5],
  [1, isWhite, 0.5],
  [1, isFire, 0.5],
  [1, isFire, 0.5],
  [1, isFire, 0.5],
  // The picture is 11.4 m wide at the ball, which is at x = -3.1 m with its tail behind it, and lands at 2.4 m.
  [0.4, isFire, 0.19],
  [1.6, isFire, 0.71],
];

const newPage = useChromium();

test('every block of the tutorial names its file', () => {
  for (const { id, code } of blocks.filter(({ id }) => id.startsWith('docs/tutorial.md#')))
    expect(code, id).toMatch(/^(\/\/|<!--) \w+\.(html|js|json)\b/);
  expect(tutorialSteps()).toHaveLength(STEPS.length);
});

test('every step shows its effect in its place', { timeout: 240_000 }, async () => {
  const folder = scratch({ 'favicon.ico': '' });
  await buildTutorial(folder);
  const server = await serve(folder);
  onTestFinished(server.close);
  const page = await newPage({ viewport: { width: WIDTH, height: HEIGHT } });

  for (const [index, [time, shows, across]] of STEPS.entries()) {
    const pictureAt = await openStep(page, `${server.origin}/${index + 1}/`);
    const data = await sharp(await pictureAt(time))
      .removeAlpha()
      .raw()
      .toBuffer();
    const found = [...Array(WIDTH * HEIGHT).keys()].filter((i) => shows(...data.subarray(3 * i, 3 * i + 3)));
    expect(found.length, `step ${index + 1}`).toBeGreaterThan(10);
    const middle = found.reduce((sum, i) => sum + (i % WIDTH), 0) / found.length / WIDTH;
    expect(Math.abs(middle - across), `step ${index + 1}`).toBeLessThan(0.08);
  }
});
