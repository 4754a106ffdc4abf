import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { startEditor } from './edit-command.js';
import { downloadsOf, dropFiles, effectText, expectText, openPage, openTab, press } from './file-support.js';
import { setText, staticUrl, textOf } from './support.js';

test('Save works with more tabs open than a browser has connections to a host', async () => {
  const folder = scratch({ 'fire.json': effectText(1) });
  const { address } = await startEditor(folder, 'fire.json');
  const page = await openPage(address);
  const others = await Promise.all(Array.from({ length: 6 }, () => openTab(page, address)));
  await setText(page, effectText(2));
  await press(page, 'Save');
  await page.getByText('Saved fire.json').waitFor();
  expect(readFileSync(join(folder, 'fire.json'), 'utf8')).toBe(effectText(2));
  for (const other of others) await expectText(other).toBe(effectText(2));
});

test('a save that is slow, and one that fails, say so', async () => {
  const page = await openPage(
    (await startEditor(scratch({ 'fire.json': effectText(1) }), 'fire.json')).address,
  );
  await page.route('**/files/fire.json', async (route) => {
    if (route.request().method() !== 'PUT') return route.continue();
    await page.getByText('Still saving fire.json').waitFor();
    await route.abort();
  });
  await setText(page, effectText(2));
  await press(page, 'Save');
  await page.getByText('Cannot save fire.json').waitFor();
  expect(await page.title()).toBe('• fire.json – Iskra');
});

describe('a file that is not UTF-8', () => {
  const russian = (rate: number) => effectText(rate).replace('Étincelle', 'искра');
  // Windows-1251 has а to я at 0xe0 to 0xff.
  const as1251 = (text: string) =>
    Buffer.from([...text].map((sign) => sign.charCodeAt(0) - (sign >= 'а' ? 0x350 : 0)));

  async function editAndSave(page: Page): Promise<void> {
    await page.getByText('fire.json is not UTF-8').waitFor();
    await setText(page, `// café\n${(await textOf(page)).replace('"rate": 1', '"rate": 2')}`);
    await page.keyboard.press('Control+s');
    await page.getByLabel('Encoding of the file').selectOption('windows-1251');
  }

  test('is never changed, and its copy has the right letters', async () => {
    const folder = scratch();
    const path = join(folder, 'fire.json');
    writeFileSync(path, as1251(russian(1)));
    const { address } = await startEditor(folder, 'fire.json');
    const page = await openPage(address);
    await page.keyboard.press('Control+Shift+s');
    await press(page, 'Save');
    await page.getByText('Choose another name').waitFor();
    await press(page, 'Cancel');

    await editAndSave(page);
    await press(page, 'Save a copy');
    await page.getByText('Saved fire-2.json').waitFor();
    const copy = join(folder, 'fire-2.json');
    expect(readFileSync(copy, 'utf8')).toBe(`// café\n${russian(2)}`);
    expect(await page.getByText('is not UTF-8').count()).toBe(0);

    const headers = { 'if-match': (await fetch(`${address}files/fire.json`)).headers.get('etag')! };
    expect((await fetch(`${address}files/fire.json`, { method: 'PUT', headers, body: '{}' })).status).toBe(
      403,
    );
    expect(readFileSync(path)).toEqual(as1251(russian(1)));

    // Nor is one that another program saves so, in a conflict.
    await setText(page, russian(3));
    writeFileSync(copy, as1251(russian(4)));
    await page.getByText('the editor will not overwrite it').waitFor();
    expect(await page.getByRole('button', { name: 'Overwrite with mine' }).count()).toBe(0);
    await press(page, 'Save mine as a copy');
    await page.getByText(/Saved fire-(3|2-2).json/).waitFor();
    expect(readFileSync(copy)).toEqual(as1251(russian(4)));
    expect(readdirSync(folder)).toHaveLength(3);
  });

  test('is downloaded under another name from a static site', async () => {
    const page = await openPage(await staticUrl());
    await dropFiles(page, { 'fire.json': as1251(russian(1)) });
    await editAndSave(page);
    expect(String((await downloadsOf(page, 'Save a copy'))['fire-2.json'])).toBe(`// café\n${russian(2)}`);
  });
});
