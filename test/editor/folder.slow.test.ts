import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import { chooseAction, effectText, expectText, listed, openPage, openTab, press } from './file-support.js';
import { setText, staticUrl } from './support.js';

test('unsaved work comes back beside the tab of a server that was restarted on its port', async () => {
  const folder = scratch({ 'fire.json': effectText(1) });
  const first = await startEditor(folder, 'fire.json');
  const old = await openPage(first.address);
  await setText(old, effectText(2));
  await first.stop();
  await old.getByText('The server has stopped').waitFor();
  const second = await startEditor(folder, 'fire.json', '--port', new URL(first.address).port);
  await expectText(await openTab(old, second.address)).toBe(effectText(2));

  old.on('dialog', (prompt) => prompt.accept());
  await old.reload();
  expect(await old.locator('body').innerText()).toMatch(/a new one each time[^]*unsaved work is kept/);
});

test("saves the folder's own files, however they were opened and however broken they were", async () => {
  const broken = { 'empty.json': '', 'typo.json': '{ "emiters": [] }' };
  const folder = scratch({ ...broken, 'fx.json': effectText(1, 'spark.png'), 'data.json': '{ "gold": 3 }' });
  const spark = Buffer.from(redsPng(1, [9]));
  writeFileSync(join(folder, 'spark.png'), spark);
  const page = await openPage((await startEditor(folder)).address);
  const saveAsMended = async (name: string) => {
    await page.waitForFunction((name) => document.title.startsWith(name), name);
    await setText(page, effectText(2, 'spark.png'));
    await press(page, 'Save');
  };
  for (const name of Object.keys(broken)) {
    await press(page, 'Open');
    await press(page, name);
    await saveAsMended(name);
    await page.getByText(`Saved ${name}`).waitFor();
  }
  await page.getByLabel('Files to open').setInputFiles(join(folder, 'fx.json'));
  await saveAsMended('fx.json');
  await page.getByText('Saved fx.json').waitFor();
  for (const name of [...Object.keys(broken), 'fx.json'])
    expect(readFileSync(join(folder, name), 'utf8')).toBe(effectText(2, 'spark.png'));

  const [copy] = await Promise.all([page.waitForEvent('download'), chooseAction(page, 'Download a copy')]);
  expect(readFileSync(await copy.path(), 'utf8')).toContain(spark.toString('base64'));

  await press(page, 'Open');
  await press(page, 'data.json');
  await saveAsMended('data.json');
  await page.getByText(/something other than an Iskra effect.*Save as/).waitFor();
  await chooseAction(page, 'Save as…');
  await page.getByLabel('File name').fill('я'.repeat(150));
  await press(page, 'Save');
  await page.getByText('The name is too long').waitFor();
  await press(page, 'Cancel');
  expect(readdirSync(folder)).toHaveLength(5);

  await setText(page, effectText(1, 'glwo'));
  await listed(page, /no such file; did you mean "glow"/);
  await setText(page, effectText(1, `${'a'.repeat(300)}.png`));
  await listed(page, /cannot load the texture "aaa(?!.*ENAMETOOLONG)/);
});

test('a static site says why it has no such texture', async () => {
  const page = await openPage(await staticUrl());
  await setText(page, effectText(1, 'glwo'));
  await listed(page, /no built-in has that name; did you mean "glow"/);
  await setText(page, effectText(1, 'spark.png'));
  await listed(page, /drop the file here/);
});
