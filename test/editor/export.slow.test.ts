import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { bakeFrames } from 'iskra/bake';
import { decodeImage } from 'iskra/raster';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { hasFfmpeg } from '../../scripts/ffmpeg.js';
import { downloadsOf, dropFiles, openPage, press } from './file-support.js';

const dot = (keys: object) => ({
  version: 1,
  view: { height: 4 },
  emitters: [{ name: 'dot', spawn: { bursts: [{ count: 1 }] }, lifetime: 4, ...keys }],
});

async function open(effect: object) {
  const page = await openPage();
  await dropFiles(page, { 'dot.json': JSON.stringify(effect) });
  await page.getByRole('region', { name: 'Settings of dot' }).waitFor();
  await page.locator('.preview-picture[aria-busy=false]').waitFor();
  const folder = mkdtempSync(join(tmpdir(), 'iskra-export-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const dialog = page.getByRole('dialog');
  const picture = page.getByRole('application', { name: 'Picture' });
  const choose = (name: string, value: string) => dialog.getByRole('combobox', { name }).selectOption(value);
  const fill = async (fields: object) => {
    for (const [name, value] of Object.entries(fields)) {
      await dialog.getByLabel(name).fill(String(value));
      await dialog.getByLabel(name).blur();
    }
  };
  const exported = async () => Object.values(await downloadsOf(page, 'Export'))[0];
  return { page, dialog, picture, box: (await picture.boundingBox())!, folder, choose, fill, exported };
}

const alphaAt = ({ width, data }, x, y) => data[4 * (Math.round(y) * width + Math.round(x)) + 3];

test.skipIf(!hasFfmpeg())(
  'videos and WebP have the colours, alpha and rate of a bake',
  async () => {
    const effect = dot({ size: 4, color: '#20c060', velocity: [1, 0, 0], draw: { blend: 'alpha' } });
    const { page, dialog, folder, choose, fill, exported } = await open(effect);
    await press(page, 'Export');
    const clip = { width: 96, height: 64, duration: 0.3, fps: 30000 / 1001 };
    const fields = { Width: 96, Height: 64, Duration: 0.3, 'Frames a second': '30000/1001' };
    await dialog.getByRole('option', { name: /WebM\)$/ }).waitFor({ state: 'attached' });

    for (const [format, alpha] of Object.entries({ webm: 0, mp4: 1 })) {
      await choose('Format', format);
      // Some builds of Chromium have no H.264.
      if (format === 'mp4' && (await dialog.getByText('This browser cannot').count())) continue;
      await fill(fields);
      const file = join(folder, `dot.${format}`);
      writeFileSync(file, await exported());
      const about = execFileSync('ffprobe', ['-v', 'error', '-show_streams', '-of', 'json', file]);
      expect(JSON.parse(String(about)).streams).toMatchObject([
        { r_frame_rate: '30000/1001', color_space: 'bt709', color_transfer: 'iec61966-2-1' },
      ]);
      const decoder = format === 'webm' ? ['-c:v', 'libvpx-vp9'] : [];
      const raw = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-'];
      const read = execFileSync('ffmpeg', ['-v', 'error', ...decoder, '-i', file, ...raw]);
      const frames = [];
      for await (const { data } of bakeFrames(effect, { ...clip, background: [0, 0, 0, alpha] }))
        frames.push(data);
      const wanted = Buffer.concat(frames);
      expect(read.length).toBe(wanted.length);
      const shown = (bytes, i) => (i % 4 === 3 ? bytes[i] : (bytes[i] * bytes[i | 3]) / 255);
      const errors = Array.from(wanted, (_, i) => Math.abs(shown(read, i) - shown(wanted, i)));
      expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(1.5);
      // The matrix of BT.601 would put this green off by over 15.
      const middle = 4 * (32 * 96 + 48);
      for (let at = middle; at < middle + 4; at++) {
        const sum = frames.reduce((sum, frame, i) => sum + errors[i * frame.length + at], 0);
        expect(sum / frames.length).toBeLessThan(4);
      }
    }

    await choose('Format', 'webp');
    await fill(fields);
    const webp = await sharp(await exported(), { animated: true }).metadata();
    expect(webp).toMatchObject({ pages: 9, width: 96, hasAlpha: true });

    await choose('Format', 'sheet');
    await dialog.getByLabel('Trim').check();
    await choose('Largest page', '512');
    await fill({ Duration: 0.3 });
    const files = unzipSync(await exported());
    const atlas = JSON.parse(String(Buffer.from(files['dot-sheet.json'])));
    expect(atlas.textures.length).toBeGreaterThan(1);
    for (const { image } of atlas.textures) expect(files).toHaveProperty([image]);
    expect(atlas.frames['dot-sheet-0000']).toMatchObject({ trimmed: true, pivot: { x: 0.5, y: 0.5 } });
  },
  180_000,
);

test('shots show where they were aimed, from any side, and an empty time offers a full one', async () => {
  const transform = { rotation: [0, 0, 40], scale: 2 };
  const { page, dialog, picture, box, fill, exported } = await open(
    dot({ spawn: undefined, size: 0.05, transform }),
  );
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowUp', 'ArrowRight', '+'])
    await picture.press(key);
  const aims = [
    { x: 150, y: 120 },
    { x: 400, y: 380 },
    { x: 450, y: 150 },
  ];
  for (const position of aims) await picture.click({ position });
  await press(page, 'Export');
  await fill({ Width: Math.round(box.width), Height: Math.round(box.height), 'Time (s)': 30 });
  await dialog.getByText('Nothing shows at 30 s').waitFor();
  await press(page, 'Export');
  await dialog.getByText('Cannot export: nothing would show').waitFor();
  await dialog.getByRole('button', { name: /fullest moment/ }).press('Enter');
  const image = await decodeImage(await exported());
  for (const { x, y } of aims) expect(alphaAt(image, x, y)).toBeGreaterThan(200);
  expect(alphaAt(image, 300, 250)).toBe(0);
}, 180_000);

test('sizes in pixels scale with the picture, and the command that is shown gives the same', async () => {
  const effect = dot({ size: 100, draw: { texture: 'square', sizeUnit: 'pixels' } });
  const { page, dialog, box, folder, fill, exported } = await open(effect);
  await press(page, 'Export');
  await fill({ Width: 200, Height: 200, 'Time (s)': 1 });
  const { data } = await decodeImage(await exported());
  const area = data.reduce((sum, value, i) => sum + (i % 4 === 3 ? value / 255 : 0), 0);
  expect(Math.abs(Math.sqrt(area) - (100 * 200) / box.height)).toBeLessThan(2);

  await dialog.getByText('More', { exact: true }).press('Enter');
  await fill({ 'Motion blur': 180, 'Path of': 'vec2(cos(time), 0)', rotation: '-20*time' });
  const moved = await decodeImage(await exported());
  expect(moved.data).not.toEqual(data);
  const command = await dialog.getByRole('region', { name: 'Command' }).getByText('iskra').innerText();
  writeFileSync(join(folder, 'dot.json'), JSON.stringify(effect));
  const script = `iskra() { "$NODE" "$MAIN" "$@"; }; ${command}`;
  const env = { ...process.env, NODE: process.execPath, MAIN: resolve('dist/cli/main.js') };
  execFileSync('sh', ['-c', script], { cwd: folder, env });
  const rendered = await decodeImage(readFileSync(join(folder, 'dot.png')));
  expect(Buffer.compare(rendered.data, moved.data)).toBe(0);
}, 180_000);
