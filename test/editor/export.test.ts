import { bakeGif, bakePng, bakeSheet } from 'iskra/bake';
import { decodeImage } from 'iskra/raster';
import { expect, test } from 'vitest';
import { oneParticle } from '../cli/run.js';
import { redsPng } from '../importers/samples.js';
import { downloadsOf, dropFiles, expectText, openPage, press } from './file-support.js';
import { setText } from './support.js';

const SPARK = redsPng(2, [250, 200, 150, 100]);
const EFFECT = oneParticle({ velocity: 'vec3(random(0.5, 1), 0, 0)', draw: { texture: 'spark.png' } });

test('opened from file://, the editor exports what iskra/bake makes in Node', async () => {
  const page = await openPage();
  await dropFiles(page, { 'dot.json': JSON.stringify(EFFECT), 'spark.png': SPARK });
  await expectText(page).toBe(JSON.stringify(EFFECT));
  await page.getByRole('region', { name: 'Settings of dot' }).waitFor();
  const seed = Number(await page.getByRole('textbox', { name: 'Seed' }).inputValue());
  const options = { seed, width: 32, height: 24, textures: { 'spark.png': await decodeImage(SPARK) } };
  const clip = { ...options, duration: 0.2, fps: 25 };
  const clear = { background: [0, 0, 0, 0] } as const;

  await press(page, 'Export');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const choose = async (format: string, fields: Record<string, number>) => {
    await dialog.getByRole('combobox', { name: 'Format' }).selectOption(format);
    for (const [name, value] of Object.entries({ width: 32, height: 24, ...fields }))
      await dialog.getByRole('spinbutton', { name }).fill(String(value));
  };

  await choose('png', { time: 0.5 });
  const png = await bakePng(EFFECT, { ...options, ...clear, time: 0.5 });
  expect(await downloadsOf(page, 'Export')).toEqual({ 'dot.png': Buffer.from(png) });

  await choose('gif', { duration: 100_000 });
  await press(page, 'Export');
  await dialog.locator('progress[value]').waitFor({ state: 'attached' });
  await press(page, 'Cancel');
  await choose('gif', { duration: 0.2 });
  expect(await downloadsOf(page, 'Export')).toEqual({ 'dot.gif': Buffer.from(await bakeGif(EFFECT, clip)) });

  await choose('sheet', { width: 8192, height: 8192 });
  await press(page, 'Export');
  await dialog.getByText(/Cannot export: .*8,192/).waitFor();
  await choose('sheet', { duration: 0.2 });
  const sheet = await bakeSheet(EFFECT, { ...clip, ...clear, image: 'dot-sheet.png' });
  const files = await downloadsOf(page, 'Export', 2);
  expect(files['dot-sheet.png']).toEqual(Buffer.from(sheet.png));
  expect(JSON.parse(String(files['dot-sheet.json']))).toEqual(sheet.atlas);
  await press(page, 'Close');

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Use');
  await press(page, 'Copy');
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('<iskra-effect src="dot.json"');
  await press(page, 'Close');

  // A file that does not load has no effect, so the last file's must not stand in for it.
  await dropFiles(page, { 'bad.json': '{ "version": 1, "emitters": [{ "lifetim": 1 }] }' });
  await page.getByText('The file has an error.', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Export', disabled: true }).waitFor();
  await page.locator('.preview-picture canvas').waitFor({ state: 'detached' });
  await setText(page, '{ "version": 1, "emitters": [{ "lifetime": 1 }] }');
  await page.getByRole('button', { name: 'Export', disabled: false }).waitFor();
  await page.locator('.preview-picture canvas').waitFor();
});
