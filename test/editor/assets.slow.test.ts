import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { parse } from 'jsonc-parser';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { encodeField } from '../../src/fields/field-file.js';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { gltfOf, TRIANGLE } from '../meshes/support.js';
import { startEditor } from './edit-command.js';
import {
  chooseAction,
  downloadsOf,
  dropFiles,
  effectText,
  expectText,
  listed,
  openPage,
  press,
  SOON,
} from './file-support.js';
import { staticUrl, textOf } from './support.js';

const gridOf = (size: number[], components: number) =>
  encodeField({
    size,
    min: size.map(() => -1),
    max: size.map(() => 1),
    data: new Float32Array(components * 2 ** size.length).fill(0.5),
  });
const FIELDS = { 'hill.field': gridOf([2, 2], 1), 'wind.field': gridOf([2, 2, 2], 3) };
const OBJ = {
  'rock.obj': 'mtllib rock.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nvt 0 0\r\nusemtl a\r\nf 1/1 2/1 3/1\r\n',
  'rock.mtl': 'newmtl a\r\nmap_Kd -s 1 1 1 grey stone.png\r\n',
  'grey stone.png': redsPng(1, [9]),
};
const GLTF = {
  'leaf.gltf': JSON.stringify(gltfOf({ buffers: [{ uri: 'leaf%20data.bin', byteLength: TRIANGLE.length }] })),
  'leaf data.bin': TRIANGLE,
};

const emitterOf = (page: Page) => expect.poll(async () => parse(await textOf(page)).emitters[0], SOON);

/** `iskra check` finds every file, and has no warning. */
function expectWhole(folder: string, name: string): void {
  const { status, stderr } = iskra(`check ${name}`, folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
}

test('a mesh and a field go to the selected emitter, outlast a reload, and are saved', async () => {
  const folder = scratch({ 'fire.json': effectText(1) });
  const page = await openPage((await startEditor(folder, 'fire.json')).address);
  await dropFiles(page, { 'leaf.gltf': GLTF['leaf.gltf'] });
  await page.getByText('it needs leaf data.bin').waitFor();
  await dropFiles(page, GLTF);
  await emitterOf(page).toMatchObject({ draw: { type: 'mesh', mesh: 'leaf.gltf' } });
  await dropFiles(page, OBJ);
  for (const [name, bytes] of Object.entries(FIELDS)) await dropFiles(page, { [name]: bytes });
  await emitterOf(page).toMatchObject({
    draw: { mesh: 'rock.obj' },
    colliders: [{ type: 'heightfield', field: 'hill.field' }],
    forces: [{ type: 'vectorField', field: 'wind.field' }],
  });
  await page.reload();
  await page.getByText('Your unsaved changes are back').waitFor();
  await press(page, 'Save');
  await page.getByText('Saved fire.json').waitFor();
  expect(readdirSync(folder).sort()).toEqual(['fire.json', 'hill.field', 'rock.obj', 'wind.field']);
  expect(readFileSync(join(folder, 'rock.obj'), 'utf8')).toContain(
    encodeURIComponent(Buffer.from(OBJ['grey stone.png']).toString('base64')),
  );
  expectWhole(folder, 'fire.json');
});

test('files that the effect names are taken, a new version replaces the old, and a download holds all', async () => {
  const emitters = [
    { spawn: { rate: 1 } },
    { draw: { type: 'mesh', mesh: 'art/leaf.gltf' }, forces: [{ type: 'vectorField', field: 'wind.field' }] },
  ];
  const page = await openPage(await staticUrl());
  await dropFiles(page, {
    'fx.json': JSON.stringify({ version: 1, view: { height: 2 }, emitters }),
    ...GLTF,
  });
  await page.getByText('This effect needs wind.field.').waitFor();
  await dropFiles(page, { 'wind.field': FIELDS['wind.field'] });
  await listed(page, 'No errors');
  await dropFiles(page, { ...GLTF, 'leaf data.bin': TRIANGLE.with(0, 1) });
  await expectText(page).toContain('"leaf.gltf"');
  await emitterOf(page).toEqual(emitters[0]);
  expectWhole(scratch({ 'fx.json': String((await downloadsOf(page, 'Save'))['fx.json']) }), 'fx.json');
});

test("the menus offer the folder's meshes, and its fields of the right kind", async () => {
  const effect = { version: 1, view: { height: 2 }, emitters: [{ draw: { type: 'mesh' } }] };
  const folder = scratch({ 'fx.json': effect });
  for (const [name, data] of Object.entries({ ...OBJ, ...GLTF, ...FIELDS }))
    writeFileSync(join(folder, name), data);
  const page = await openPage((await startEditor(folder, 'fx.json')).address);
  await press(page, 'Choose Draw mesh');
  await page.getByRole('menuitem', { name: 'leaf.gltf' }).waitFor();
  await page.getByRole('menuitem', { name: 'rock.obj' }).press('Enter');
  await press(page, 'Add to Forces');
  await page.getByRole('menuitem', { name: 'Vector field' }).press('Enter');
  await page.getByRole('dialog').waitFor();
  expect(await page.getByRole('dialog').getByRole('listitem').allInnerTexts()).toEqual(['wind.field']);
  await press(page, 'wind.field');
  await press(page, 'Add to Colliders');
  await page.getByRole('menuitem', { name: 'SDF' }).press('Enter');
  await press(page, 'Cancel');
  await emitterOf(page).toEqual({
    draw: { type: 'mesh', mesh: 'rock.obj' },
    forces: [{ type: 'vectorField', field: 'wind.field' }],
  });

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    chooseAction(page, 'Download a copy'),
  ]);
  expectWhole(scratch({ 'copy.json': readFileSync(await download.path(), 'utf8') }), 'copy.json');
});

test('each new version of a dropped image replaces the last, whichever emitter is selected', async () => {
  const emitters = [{ name: 'first' }, { name: 'second', draw: { texture: 'spark.png' } }];
  const page = await openPage(await staticUrl());
  await dropFiles(page, {
    'fx.json': JSON.stringify({ version: 1, view: { height: 2 }, emitters }),
    'spark.png': redsPng(1, [1]),
  });
  for (const version of [2, 3]) {
    await dropFiles(page, { 'spark.png': redsPng(1, [version]) });
    await expectText(page).toContain(`spark-${version}.png`);
  }
  expect(parse(await textOf(page)).emitters).toEqual([
    emitters[0],
    { name: 'second', draw: { texture: 'spark-3.png' } },
  ]);
});

test('a dropped mesh goes into a link, an export and a file saved under another name', async () => {
  const folder = scratch({ 'fire.json': effectText(50) });
  const page = await openPage((await startEditor(folder, 'fire.json')).address);
  await dropFiles(page, OBJ);
  await emitterOf(page).toMatchObject({ draw: { mesh: 'rock.obj' } });
  await chooseAction(page, 'Share as a link…');
  const link = new URLSearchParams((await page.getByRole('region', { name: 'Link' }).innerText()).slice(1));
  const linked = String(inflateSync(Buffer.from(link.get('effect')!, 'base64url')));
  expectWhole(scratch({ 'linked.json': linked }), 'linked.json');
  await press(page, 'Close');

  await press(page, 'Export');
  await page.getByLabel('Time (s)').fill('0.5');
  await page.getByLabel('Time (s)').blur();
  await page.getByRole('img', { name: 'One frame' }).waitFor();
  await press(page, 'Close');

  await chooseAction(page, 'Save as…');
  await page.getByLabel('File name').fill('rocks');
  await press(page, 'Save');
  await page.getByText('Saved rocks.json').waitFor();
  expect(readdirSync(folder).sort()).toEqual(['fire.json', 'rock.obj', 'rocks.json']);
  expect(readFileSync(join(folder, 'fire.json'), 'utf8')).toBe(effectText(50));
  expectWhole(folder, 'rocks.json');
});

test("the preview reads a mesh's texture again when it changes on disk", async () => {
  const emitters = [{ draw: { type: 'mesh', mesh: 'rock.obj' } }];
  const folder = scratch({ 'fx.json': { version: 1, view: { height: 2 }, emitters } });
  for (const [name, data] of Object.entries(OBJ)) writeFileSync(join(folder, name), data);
  const page = await openPage((await startEditor(folder, 'fx.json')).address);
  await page.getByRole('button', { name: 'Export', disabled: false }).waitFor();
  const reading = page.waitForRequest(/texture\?name=grey/);
  writeFileSync(join(folder, 'grey stone.png'), redsPng(1, [200]));
  expect(await (await (await reading).response())!.body()).toEqual(Buffer.from(redsPng(1, [200])));
});
