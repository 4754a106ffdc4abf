import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import {
  chooseAction,
  dropFiles,
  effectText,
  expectText,
  listed,
  openPage,
  openTab,
  press,
} from './file-support.js';
import { setText, staticUrl, textOf } from './support.js';

const SPARK = Buffer.from(redsPng(2, [10, 20, 30, 40]));
const fragmentOf = (text: string) => `#effect=${deflateSync(text).toString('base64url')}`;
const follow = (page: Page, fragment: string) => page.evaluate((hash) => (location.hash = hash), fragment);

async function linkOf(page: Page): Promise<string> {
  await chooseAction(page, 'Share as a link…');
  return page.getByRole('region', { name: 'Link' }).innerText();
}

test('a link carries the text and a small image, names a large one, and replaces no unsaved work', async () => {
  const page = await openPage(await staticUrl());
  await dropFiles(page, { 'fire.json': effectText(1, 'spark.png'), 'spark.png': SPARK });
  await expectText(page).toBe(effectText(1, 'spark.png'));
  const link = await linkOf(page);
  await press(page, 'Close');
  await dropFiles(page, { 'noise.png': redsPng(200, [...randomBytes(40_000)]) });
  await expectText(page).toBe(effectText(1, 'noise.png'));
  await linkOf(page);
  await page.getByText('The link cannot carry noise.png').waitFor();
  await press(page, 'Close');

  await follow(page, new URL(link).hash);
  await press(page, 'Cancel');
  await follow(page, new URL(link).hash.slice(0, -9));
  await page.getByText('Cannot open the link: it is cut short').waitFor();
  expect(await textOf(page)).toBe(effectText(1, 'noise.png'));
  await page.close();

  const other = await openTab(page, link);
  await expectText(other).toBe(effectText(1, `data:image/png;base64,${SPARK.toString('base64')}`));
  expect(await other.title()).toBe('fire.json – Iskra');
  await other.getByText('Unsaved work on fire.json is kept under Open').waitFor();
  await setText(other, effectText(5));
  await other.reload();
  await expectText(other).toBe(effectText(5));
  await follow(other, '#preset=snow');
  await press(other, 'Discard changes');
  await expectText(other).toContain('"name": "snow"');
});

test("a link reads no file and fetches nothing unasked, and none holds the server's token", async () => {
  const folder = scratch({ 'fire.json': effectText(1) });
  writeFileSync(join(folder, 'private.png'), SPARK);
  const { address } = await startEditor(folder, 'fire.json', '--allow-network');
  const page = await openPage(address);
  expect(await linkOf(page)).toMatch(/^#name=fire&effect=[\w-]+$/);
  await press(page, 'Close');
  const asked: string[] = [];
  page.on('request', (request) => /private\.png/.test(request.url()) && asked.push(request.url()));

  await follow(page, fragmentOf(effectText(2, `${await staticUrl()}private.png`)));
  await listed(page, 'you have not allowed requests');
  await follow(page, fragmentOf(effectText(2, 'private.png')));
  await listed(page, 'reads no file unasked');
  await page.reload();
  await listed(page, 'reads no file unasked');
  await linkOf(page);
  await press(page, 'Close');
  expect(asked).toEqual([]);
  await press(page, 'Allow files');
  await listed(page, 'No errors');
});

test('a link stops asking for a file once that is dropped', async () => {
  const page = await openPage((await staticUrl()) + fragmentOf(effectText(2, 'spark.png')));
  await page.getByRole('button', { name: 'Allow files', exact: true }).waitFor();
  await page.getByRole('region', { name: 'Preview' }).getByText('the link came without spark.png').waitFor();
  await dropFiles(page, { 'spark.png': redsPng(1, [9]) });
  await listed(page, 'No errors');
  expect(await page.getByText('This effect came in a link').count()).toBe(0);
});
