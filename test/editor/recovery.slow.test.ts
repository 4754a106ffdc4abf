import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import { dropFiles, effectText, expectText, openPage, openTab, press, SOON } from './file-support.js';
import { openEditor, setText, staticUrl } from './support.js';

const SPARK = Buffer.from(redsPng(2, [10, 20, 30, 40]));

/** Of the drafts in the browser's storage. */
const storedTexts = (page: Page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('iskra-editor'));
    const drafts = await result(database.transaction('drafts').objectStore('drafts').getAll());
    const editOf = (id) => drafts.find((record) => record.id === `${id} edit`)?.edit;
    return drafts.filter(({ edit }) => !edit).map((draft) => (editOf(draft.id) ?? draft).text);
  });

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
    await expect.poll(() => storedTexts(page), { timeout: 10_000 }).toEqual([effectText(rate)]);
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

test('a browser whose storage is full says so', async () => {
  const [blank, url] = [await openPage(), await staticUrl()];
  const session = await blank.context().newCDPSession(blank);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize: 300_000 });
  const page = await openTab(blank, url);
  await setText(page, effectText(2, `data:image/png;base64,${randomBytes(400_000).toString('base64')}`));
  await page.getByText(/No draft can be kept.*storage is full/).waitFor();
});

test('a draft that there is no room to copy is not deleted', async () => {
  const url = await staticUrl();
  const page = await openPage(url);
  await setText(page, effectText(2));
  await expect.poll(() => storedTexts(page), SOON).toEqual([effectText(2)]);
  await page.close();
  await page.context().addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const next = await openTab(page, url);
  await expectText(next).toBe(effectText(2));
  expect(await storedTexts(next)).toEqual([effectText(2)]);
});

test('an edit made while a slow server holds up the next effect is asked about', async () => {
  const page = await openPage(
    (await startEditor(scratch({ 'fire.json': effectText(1) }), 'fire.json')).address,
  );
  let resolve;
  const edited = new Promise((done) => (resolve = done));
  await page.route('**/files/', (route) => edited.then(() => route.continue()));
  await Promise.all([page.waitForRequest('**/files/'), dropFiles(page, { 'other.json': effectText(3) })]);
  await setText(page, effectText(2));
  resolve();
  await press(page, 'Cancel');
  await expectText(page).toBe(effectText(2));
});

test("a param's tried value outlasts a reload, and a closed tab along with its edits", async () => {
  const withParam = (rate: number) =>
    effectText(rate).replace('"view"', '"params": { "heat": { "default": 1 } }, "view"');
  const folder = scratch({ 'fire.json': withParam(1) });
  const page = await openPage((await startEditor(folder, 'fire.json')).address);
  const heat = (tab: Page) => tab.getByRole('spinbutton', { name: 'heat value' });
  await heat(page).fill('1.5');
  await page.reload();
  await expect.poll(() => heat(page).inputValue(), SOON).toBe('1.5');
  await expectText(page).toBe(withParam(1));

  await setText(page, withParam(2));
  await page.close();
  const next = await openTab(page, (await startEditor(folder, 'fire.json')).address);
  await expect.poll(() => heat(next).inputValue(), SOON).toBe('1.5');
  await dropFiles(next, { 'other.json': withParam(3) });
  await press(next, 'Discard changes');
  await expect.poll(() => heat(next).inputValue(), SOON).toBe('1');
});

test('an edit stores the dropped files again only if they have gone from the storage', async () => {
  const url = await staticUrl();
  const page = await openPage(url);
  const edit = async (rate: number) => {
    await setText(page, effectText(rate, 'spark.png'));
    await expect.poll(() => storedTexts(page), SOON).toEqual([effectText(rate, 'spark.png')]);
  };
  await dropFiles(page, { 'fire.json': effectText(1, 'spark.png'), 'spark.png': SPARK });
  await expect.poll(() => storedTexts(page), SOON).toEqual([effectText(1, 'spark.png')]);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.copies = 0;
    IDBObjectStore.prototype.put = function (record) {
      if (JSON.stringify(record).includes('"bytes"')) window.copies++;
      if (window.isFrozen) throw new Error('frozen');
      return put.call(this, record);
    };
  });
  for (const rate of [2, 3]) await edit(rate);
  expect(await page.evaluate(() => window.copies)).toBe(0);

  await page.evaluate(async () => {
    const request = indexedDB.open('iskra-editor');
    await new Promise((done) => (request.onsuccess = done));
    request.result.transaction('drafts', 'readwrite').objectStore('drafts').clear();
  });
  for (const rate of [4, 5]) await edit(rate);
  expect(await page.evaluate(() => window.copies)).toBe(1);

  // As in a crash, the page stores nothing as it goes.
  await page.evaluate(() => (window.isFrozen = true));
  await page.close();
  const next = await openTab(page, url);
  await expectText(next).toBe(effectText(5, 'spark.png'));
  await next.getByRole('button', { name: 'Choose Draw texture' }).press('Enter');
  await next.getByTitle('spark.png', { exact: true }).waitFor();
});
