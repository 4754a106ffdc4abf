import { gzipSync } from 'node:zlib';
import { decodeImage } from 'iskra/raster';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { GLASS, imageOf, svgFile } from '../images/samples.js';
import { plist } from '../importers/particle-designer-files.js';
import { startEditor } from './edit-command.js';
import { downloadsOf, dropFiles, effectText, expectText, openPage, press } from './file-support.js';

test("the page imports Particle Designer's embedded TIFF", async () => {
  const tiff = await imageOf(GLASS).tiff({ compression: 'none' }).toBuffer();
  const textureImageData = gzipSync(tiff).toString('base64');
  const page = await openPage();
  await dropFiles(page, {
    'a.plist': plist({ maxParticles: 5, textureFileName: 'glass.tiff', textureImageData }),
  });
  await expectText(page).toContain('glass.png');
  await page.keyboard.press('Escape');
  const [saved] = Object.values(await downloadsOf(page, 'Save'));
  const [, base64] = /data:image\/png;base64,([^"]+)/.exec(saved.toString())!;
  expect(await decodeImage(Buffer.from(base64, 'base64'))).toEqual(GLASS);
});

test('an SVG beside the effect is drawn, also in an export', async () => {
  const svg = svgFile('width="8" height="8"', '<rect width="8" height="8" fill="#00ff00"/>').toString();
  const folder = scratch({ 'fire.json': effectText(20, 'dot.svg'), 'dot.svg': svg });
  const page = await openPage((await startEditor(folder, 'fire.json')).address);
  await page.getByRole('button', { name: 'Export', disabled: false }).waitFor();
  await press(page, 'Export');
  const { width, height, data } = await decodeImage((await downloadsOf(page, 'Export'))['fire.png']);
  const middle = 4 * (width * (height >> 1) + (width >> 1));
  expect([...data.subarray(middle, middle + 3)]).toEqual([0, 255, 0]);
});
