import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { file as gdxFile } from '../importers/gdx-files.js';
import { redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import { dropFiles, expectText, listed, openPage, press, SOON } from './file-support.js';
import { setText, staticUrl, textOf } from './support.js';

const wide = (width: number) => Buffer.from(redsPng(width, Array(width).fill(200)));
const emittersOf = async (page: Page) => JSON.parse(await textOf(page)).emitters;

/** Pixi's old format names no image, and gives sizes as multiples of it. */
const OLD_PIXI = JSON.stringify({
  scale: { start: 1, end: 1 },
  lifetime: { min: 1, max: 1 },
  frequency: 0.1,
  pos: { x: 0, y: 0 },
});

test('an image that comes with an import, or after it, does what --texture does', async () => {
  const folder = scratch({ 'bubbles.json': OLD_PIXI });
  writeFileSync(join(folder, 'Big.png'), wide(99));
  iskra('import bubbles.json --texture Big.png -o by-command.json', folder);
  const expected = readFileSync(join(folder, 'by-command.json'), 'utf8');

  const page = await openPage(await staticUrl());
  await dropFiles(page, { 'bubbles.json': OLD_PIXI, 'Big.png': wide(99) });
  await expectText(page).toBe(expected);
  await press(page, 'Start editing');

  await dropFiles(page, { 'bubbles.json': OLD_PIXI });
  await page.getByText('Drop the images that it lacks').waitFor();
  await press(page, 'Start editing');
  await page.reload();
  await expectText(page).toContain('emitters');
  await dropFiles(page, { 'Big.png': wide(99) });
  await expectText(page).toBe(expected);

  // Another try has its own size, and Undo brings the first back with its image.
  await dropFiles(page, { 'Small.png': wide(10) });
  await expect.poll(async () => (await emittersOf(page))[0].size, SOON).toBe(10);
  expect((await emittersOf(page))[0].draw.texture).toBe('bubbles-2.png');
  await press(page, 'Undo');
  await expectText(page).toBe(expected);
  await listed(page, 'No errors');
});

test('each late image goes to the emitter that named it, and edits stay', async () => {
  const source = ['smoke', 'spark'].map((name) => gdxFile({ 'Image Paths': [`C:/art/${name}.png`] }, name));
  const folder = scratch({ 'fx.p': source.join('\n\n') });
  const page = await openPage((await startEditor(folder, 'fx.p')).address);
  await press(page, 'Start editing');
  const effect = JSON.parse(await textOf(page));
  effect.emitters.reverse()[0].lifetime = 7;
  await setText(page, JSON.stringify(effect));
  await page.reload();
  await page.getByText('Your unsaved changes are back').waitFor();

  await dropFiles(page, { 'SMOKE.png': wide(3), 'spark.png': wide(4), 'other.png': wide(5) });
  await page.getByText('Not used: other.png').waitFor();
  expect(await emittersOf(page)).toMatchObject([
    { name: 'spark', lifetime: 7, draw: { texture: 'spark.png' } },
    { name: 'smoke', lifetime: 2, draw: { texture: 'smoke.png' } },
  ]);
  await press(page, 'Save');
  await page.getByText('Saved fx.json').waitFor();
  expect(['smoke', 'spark'].map((name) => readFileSync(join(folder, `${name}.png`)))).toEqual([
    wide(3),
    wide(4),
  ]);
});
