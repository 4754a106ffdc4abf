import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import { dropFiles, effectText, expectText, openPage, openTab, press, SOON } from './file-support.js';
import { openEditor, setText, staticUrl } from './support.js';

const SPARK = Buffer.from(redsPng(2, [10, 20, 30, 40]));

test('a dropped image is saved with a text that has had a syntax error since the reload', async () => {
  const folder = scratch({ 'fire.json': effectText(1) });
  const page = await openPage((await startEditor(folder, 'fire.json')).address);
  await dropFiles(page, { 'spark.png': SPARK });
  await expectText(page).toBe(effectText(1, 'spark.png'));
  await setText(page, `${effectText(1, 'spark.png')}{`);
  await page.reload();
  await page.getByText('Your unsaved changes are back').waitFor();
  await press(page, 'Save');
  await page.getByText('Saved fire.json').waitFor();
  expect(readFileSync(join(folder, 'spark.png'))).toEqual(SPARK);
});

test('a value that is still being typed outlasts a reload, and counts as work before a drop', async () => {
  const page = await openPage(await staticUrl());
  await dropFiles(page, { 'fire.json': effectText(1) });
  await expectText(page).toBe(effectText(1));
  await page.getByRole('spinbutton', { name: 'Spawn rate' }).fill('7');
  await dropFiles(page, { 'other.json': effectText(2) });
  await press(page, 'Cancel');
  await page.getByRole('spinbutton', { name: 'Spawn rate' }).fill('8');
  await page.reload();
  await expectText(page).toBe(effectText(8));
});

test("what is discarded in a duplicated tab is still the original tab's", async () => {
  const { address } = await startEditor(scratch({ 'fire.json': effectText(1) }), 'fire.json');
  const page = await openPage(address);
  await setText(page, effectText(2));
  await expect.poll(async () => (await fetch(`${address}drafts/`)).text(), SOON).toContain('\\"rate\\": 2');
  // A window that a page opens gets a copy of its sessionStorage, as a duplicated tab does.
  const [duplicate] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await duplicate.getByText('Your unsaved changes are back').waitFor();
  await dropFiles(duplicate, { 'other.json': effectText(3) });
  await press(duplicate, 'Discard changes');
  await expectText(duplicate).toBe(effectText(3));
  await page.close();
  await expectText(await openTab(duplicate, address)).toBe(effectText(2));
});

test('a server that hangs does not hold up the draft in the browser', async () => {
  const page = await openPage(
    (await startEditor(scratch({ 'fire.json': effectText(1) }), 'fire.json')).address,
  );
  await page.route('**/drafts/', () => {});
  for (const rate of [2, 3]) {
    await setText(page, effectText(rate));
    const stored = () =>
      page.evaluate(async () => {
        const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
        const database = await result(indexedDB.open('iskra-editor'));
        return (await result(database.transaction('drafts').objectStore('drafts').getAll()))[0]?.text;
      });
    await expect.poll(stored, { timeout: 10_000 }).toBe(effectText(rate));
  }
});

test('a pane or a dialog that throws leaves Save working, and the pane comes back', async () => {
  const folder = scratch({ 'fire.json': effectText(1) });
  const { page, errors } = await openEditor((await startEditor(folder, 'fire.json')).address);
  await expectText(page).toBe(effectText(1));
  await page.evaluate(() => {
    HTMLLIElement.prototype.scrollIntoView = HTMLDialogElement.prototype.showModal = () => {
      throw new Error('broken');
    };
  });
  await press(page, 'Add an emitter');
  await page.getByRole('menuitem', { name: 'Particles' }).first().press('Enter');
  await page.getByText('The list of emitters failed').waitFor();
  await dropFiles(page, { 'other.json': effectText(3) });
  await page.getByText('A dialog failed').waitFor();
  await page.evaluate(() => delete HTMLLIElement.prototype.scrollIntoView);
  await setText(page, effectText(2));
  await page.getByRole('list', { name: 'Emitters' }).waitFor();
  await press(page, 'Save');
  await page.getByText('Saved fire.json').waitFor();
  expect(readFileSync(join(folder, 'fire.json'), 'utf8')).toBe(effectText(2));
  expect(new Set(errors)).toEqual(new Set(['Error: broken']));
  await page.context().close();
});
