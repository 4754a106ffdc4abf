import { readFileSync } from 'node:fs';
import type { Download, Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';
import { openEditor, textOf } from './support.js';

export const SOON = { timeout: 20_000, interval: 20 };

/** A tab with empty storage that lasts for one test, and must throw nothing. */
export async function openPage(url?: string): Promise<Page> {
  const { page, errors } = await openEditor(url);
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  await page.waitForFunction(() => document.title !== 'Iskra');
  return page;
}

/** In the open dialog, if there is one. */
const button = (page: Page, name: string) =>
  page.locator('body:not(:has(dialog)), dialog').getByRole('button', { name, exact: true });

/** From the keyboard: a click waits for several frames of the page. */
export const press = (page: Page, name: string) => button(page, name).press('Enter');

export const expectText = (page: Page) => expect.poll(() => textOf(page), SOON);

export async function dropFiles(
  page: Page,
  files: Record<string, string | Uint8Array>,
  place = page.locator('.cm-content'),
): Promise<void> {
  const entries = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]] as const);
  await place.evaluate((target, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

/** Only the browser itself can make the drop of a folder. */
export async function dropFolder(page: Page, folder: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

export const listed = (page: Page, text: string | RegExp) =>
  page.getByRole('region', { name: 'Errors' }).getByText(text).waitFor();

export async function chooseAction(page: Page, name: string): Promise<void> {
  await press(page, 'More file actions');
  await page.getByRole('menuitem', { name }).press('Enter');
}

/** The files, by name, that pressing a button downloads. */
export async function downloadsOf(page: Page, name: string, count = 1): Promise<Record<string, Buffer>> {
  const downloads: Download[] = [];
  page.on('download', (download) => downloads.push(download));
  await press(page, name);
  await expect.poll(() => downloads.length, SOON).toBe(count);
  const read = async (download: Download) => [
    download.suggestedFilename(),
    readFileSync(await download.path()),
  ];
  return Object.fromEntries(await Promise.all(downloads.map(read)));
}

/** Another tab of the same browser. */
export async function openTab(beside: Page, url: string): Promise<Page> {
  const page = await beside.context().newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.title !== 'Iskra');
  return page;
}

export const effectText = (rate: number, texture?: string) => `// Étincelle
{
  "version": 1,
  "view": { "height": 4 },
  "emitters": [{ "name": "dot", "spawn": { "rate": ${rate} }${texture ? `, "draw": { "texture": "${texture}" }` : ''} }] // the only one
}
`;
