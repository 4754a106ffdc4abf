import type { Page } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openEditor, setText, staticUrl, textOf } from './support.js';

const FILE = `{
  "version": 1,
  "emitters": [
    { "name": "first", "size": 1 },
    // <img src=x>
    { "name": "second", "size": 2 }
  ]
}`;

let page: Page;
let errors: string[];
const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 10_000 });
const line = (hasText: string) => page.locator('.cm-line', { hasText });
const hasFocus = (selector: string) =>
  page.evaluate((s) => document.activeElement!.closest(s) !== null, selector);

beforeAll(async () => {
  ({ page, errors } = await openEditor(await staticUrl()));
  await line('"version"').waitFor();
  await setText(page, FILE);
}, 60_000);

afterAll(() => expect(errors).toEqual([]));

test('the cursor selects its emitter, and Tab leaves the text', async () => {
  await line('second').click();
  await soon(() => page.locator('.text-selected').allTextContents()).toEqual(['6']);
  await page.keyboard.press('Tab');
  expect([await hasFocus('.cm-editor'), await textOf(page)]).toEqual([false, FILE]);
});

test('completion, a listed mistake and undo work from the keyboard', async () => {
  await page.keyboard.press('ControlOrMeta+j');
  await soon(() => hasFocus('.cm-content')).toBe(true);
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type(', "rota');
  await page.getByRole('option', { name: 'rotation' }).click({ delay: 100 });
  await page.keyboard.type('"lfe"');
  expect(await textOf(page)).toBe(FILE.replace('2 }', '2, "rotation": "lfe" }'));

  await page.getByRole('button', { name: /lfe.*emitters\[1\]\.rotation/ }).click();
  expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['lfe']);
  await page.keyboard.insertText('life');
  await page.getByText('No errors').waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  expect(await textOf(page)).toContain('"lfe"');
  await page.getByRole('button', { name: 'Redo' }).click();
  expect(await textOf(page)).toContain('"life"');
});

test('the shortcuts are listed, and a splitter moves with the arrow keys', async () => {
  await page.getByRole('separator', { name: 'Width of the text' }).focus();
  await page.keyboard.press('?');
  expect(await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).innerText()).toMatch(
    /Save[^]*Undo|Undo[^]*Save/,
  );
  await page.keyboard.press('Escape');
  await soon(() => hasFocus('.splitter')).toBe(true);

  const width = async () => (await page.getByRole('complementary', { name: 'Text' }).boundingBox())!.width;
  const before = await width();
  await page.keyboard.press('ArrowLeft');
  await soon(width).toBe(before + 16);
});

test("a form's edit keeps the text's cursor and scroll, and the text follows the selection", async () => {
  const long = FILE.replace('// <img', `${'//\n'.repeat(60)}// <img`);
  await setText(page, long);
  await line('second').click();
  await page.keyboard.press('End');
  const scroll = () => page.locator('.cm-scroller').evaluate(({ scrollTop }) => scrollTop);
  const before = await scroll();

  const size = page.getByRole('spinbutton', { name: 'Size', exact: true });
  await size.fill('2.25');
  await size.press('Enter');
  await line('2.25').waitFor();
  expect(await scroll()).toBe(before);
  await page.keyboard.press('ControlOrMeta+j');
  await soon(() => hasFocus('.cm-content')).toBe(true);
  await page.keyboard.type(',');
  expect(await textOf(page)).toBe(long.replace('2 }', '2.25 },'));

  await page.getByRole('complementary', { name: 'Settings' }).getByText('first', { exact: true }).click();
  await soon(scroll).toBeLessThan(80);
});

test('after a page that died while its preview started, the work is back and the preview waits', async () => {
  const turnOn = page.getByRole('button', { name: 'Turn it on' });
  const picture = page.locator('.preview-picture');
  const marks = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('starting')));
  const text = await textOf(page);
  await picture.locator('canvas').waitFor();
  await soon(marks).toEqual([]);
  await page.evaluate(() => localStorage.setItem(`iskra.starting ${location.pathname}`, 'true'));
  await page.reload();
  await soon(() => textOf(page)).toBe(text);
  await soon(() => picture.getAttribute('aria-busy')).toBe('false');
  expect(await picture.locator('canvas').count()).toBe(0);

  await page.evaluate(() => localStorage.clear());
  const atFirstPicture = await picture.evaluateHandle((picture) => {
    const keys: string[] = [];
    new MutationObserver(() => keys.push(...Object.keys(localStorage))).observe(picture, { childList: true });
    return keys;
  });
  await turnOn.press('Enter');
  await picture.locator('canvas').waitFor();
  expect(await atFirstPicture.jsonValue()).toEqual([expect.stringContaining('starting')]);
  await soon(marks).toEqual([]);
});

test('New starts an effect with no mistake, after asking about unsaved work', async () => {
  await page.getByRole('button', { name: 'New', exact: true }).press('Enter');
  await page.getByRole('menuitem', { name: 'Cell effect' }).press('Enter');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Discard|Don/ })
    .press('Enter');
  await page.getByRole('textbox', { name: 'Level 0 glyphs 1' }).waitFor();
  await page.locator('.preview-picture[aria-busy=false]').waitFor();
  expect(await page.getByRole('region', { name: 'Errors' }).innerText()).toBe('No errors');
});
