import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { godotProject, guid, MATERIAL, prefab, unityPackage } from '../importers/scenes.js';
import { startEditor } from './edit-command.js';
import {
  downloadsOf,
  dropFiles,
  dropFolder,
  effectText,
  expectText,
  openPage,
  press,
  SOON,
} from './file-support.js';
import { staticUrl } from './support.js';

const reportOf = (page: Page) => page.getByRole('dialog', { name: 'Import report' });
const noMistakes = (page: Page) =>
  page.getByRole('region', { name: 'Errors' }).getByText('No errors').waitFor();

test('opens a scene of the served folder, picks from it, and saves its texture and its mesh', async () => {
  const folder = godotProject();
  const page = await openPage((await startEditor(folder, 'fx/level.tscn')).address);
  await expectText(page).toMatch(/"A0"[^]*"A1"/);
  await press(page, 'Open only A1');
  await expectText(page).not.toContain('"A0"');
  await press(page, 'Start editing');
  await noMistakes(page);
  await press(page, 'Save');
  await expect
    .poll(() => readdirSync(join(folder, 'fx')).sort(), SOON)
    .toEqual(['chip.glb', 'level.json', 'level.tscn', 'menu.tscn', 'spark.png']);
});

test('asks which effects to open, of a scene that has too many', async () => {
  const page = await openPage((await startEditor(godotProject(257), 'fx/level.tscn')).address);
  await press(page, 'Open only A200');
  await expectText(page).toContain('"A200"');
});

test('opens a dropped project, loose files and a package, on a static site', async () => {
  const page = await openPage(await staticUrl());
  await dropFolder(page, godotProject());
  expect(await reportOf(page).innerText()).toMatch(/level.tscn was imported from Godot.*Nothing was lost/);
  await press(page, 'Start editing');
  await noMistakes(page);
  const saved = String((await downloadsOf(page, 'Save'))['level.json']);
  expect(saved).toContain('"data:model/gltf-binary;base64,');
  expect(saved).toContain('"data:image/png;base64,');

  const png = redsPng(1, [9]);
  const metas = { 'm.mat.meta': `guid: ${guid(1)}`, 'a.png.meta': `guid: ${guid(2)}` };
  await dropFiles(page, { 'm.mat': MATERIAL, ...metas, 'a.png': png, 'Fire.prefab': prefab('Fire') });
  await expectText(page).toContain('"a.png"');
  await press(page, 'Start editing');

  const assets = Object.entries({ 'm.mat': MATERIAL, 'b.png': png, 'Fire.prefab': prefab('Fire') });
  await dropFiles(page, { 'fx.unitypackage': await unityPackage(assets) });
  await expectText(page).toContain('"b.png"');
});

test('opens the dropped folder of a Unity project, and that of an effect with its textures', async () => {
  const page = await openPage(await staticUrl());
  const unity = scratch({
    'Assets/Fx/Fire.prefab': prefab('Fire'),
    'Assets/Art/m.mat': MATERIAL,
    'Assets/Art/m.mat.meta': `guid: ${guid(1)}`,
    'Assets/Art/a.png.meta': `guid: ${guid(2)}`,
  });
  writeFileSync(join(unity, 'Assets/Art/a.png'), redsPng(1, [9]));
  await dropFolder(page, unity);
  await expectText(page).toContain('"a.png"');
  await press(page, 'Start editing');
  await noMistakes(page);

  const own = scratch({
    'fx/fire.json': effectText(1, '../art/spark.png'),
    'art/x': '',
    'a/spark.png': 'not it',
  });
  const spark = Buffer.from(redsPng(1, [7]));
  writeFileSync(join(own, 'art/spark.png'), spark);
  await dropFolder(page, own);
  await expectText(page).toBe(effectText(1, '../art/spark.png'));
  await noMistakes(page);
  expect(String((await downloadsOf(page, 'Save'))['fire.json'])).toContain(spark.toString('base64'));
});
