// A file of the user's goes to the key that it is dropped on, or picked for.
import { parse } from 'jsonc-parser';
import type { Page } from 'playwright';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { gltfOf, TRIANGLE } from '../meshes/support.js';
import { dropFiles, dropFolder, effectText, press, SOON } from './file-support.js';
import { openEditor, setText, textOf } from './support.js';

let page: Page;
beforeAll(async () => void ({ page } = await openEditor()), 60_000);

const control = (label: string) => page.locator(`.forms [aria-label="${label}"]`).last();
const emitter = () => expect.poll(async () => parse(await textOf(page)).emitters[0], SOON);

async function open(draw: object) {
  await setText(page, JSON.stringify({ version: 1, emitters: [{ name: 'a', draw }] }));
  await control('a').click();
}

async function browse(key: string, files: Record<string, string | Uint8Array>) {
  await control(`Choose ${key}`).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Browse…').last().click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) })),
  );
}

test('a map takes a dropped or a picked image, and the texture stays', async () => {
  await open({ texture: 'glow', maps: { frost: 'noise' } });
  await dropFiles(page, { 'ice.png': redsPng(1, [9]) }, control('frost'));
  await emitter().toEqual({ name: 'a', draw: { texture: 'glow', maps: { frost: 'ice.png' } } });
  await browse('frost', { 'rime.png': redsPng(1, [90]) });
  await emitter().toEqual({ name: 'a', draw: { texture: 'glow', maps: { frost: 'rime.png' } } });
});

test('a mesh is picked with its files, and a file of another kind is refused', async () => {
  await open({ type: 'mesh' });
  await browse('Draw mesh', { 'ice.png': redsPng(1, [9]) });
  await page.getByText('Cannot use ice.png: Draw mesh takes one mesh file').waitFor();
  const gltf = JSON.stringify(gltfOf({ buffers: [{ uri: 'shard.bin', byteLength: TRIANGLE.length }] }));
  await browse('Draw mesh', { 'shard.bin': TRIANGLE, 'shard.gltf': gltf });
  await emitter().toEqual({ name: 'a', draw: { type: 'mesh', mesh: 'shard.gltf' } });
});

test('an effect that is dropped on such a row still opens', async () => {
  await open({});
  await dropFiles(page, { 'other.json': effectText(7), 'ice.png': redsPng(1, [9]) }, control('Draw texture'));
  await press(page, 'Discard changes');
  await emitter().toEqual(parse(effectText(7)).emitters[0]);
});

test('a page that was opened from disk says why it cannot read a folder', async () => {
  await dropFolder(page, scratch({ 'fire.json': effectText(1) }));
  await page.getByText('the browser gives no folder to a page that was opened from disk').waitFor();
});
