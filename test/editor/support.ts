import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright';
import { afterAll } from 'vitest';
import { CHROMIUM_FLAGS, chromiumPath } from '../../scripts/chromium.js';

const SITE = new URL('../../dist/editor/', import.meta.url);
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The built editor, opened with no server at all. */
const FILE_URL = new URL('index.html', SITE).href;

let browser: Promise<Browser> | undefined;
const staticHost = createServer((request, response) => {
  const name = request.url!.replace(/^\/some\/folder\/|\?.*/g, '') || 'index.html';
  try {
    const body = readFileSync(new URL(name, SITE));
    response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'text/plain' }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});

afterAll(async () => {
  await (await browser)?.close();
  staticHost.close();
});

/** The built editor on a plain static host, in a folder of it. */
export async function staticUrl(): Promise<string> {
  if (!staticHost.listening) await new Promise<void>((done) => staticHost.listen(0, '127.0.0.1', done));
  return `http://127.0.0.1:${(staticHost.address() as AddressInfo).port}/some/folder/`;
}

/** Opens the editor with empty storage, in the test file's one Chromium. `errors` collects what the page throws. */
export async function openEditor(url = FILE_URL): Promise<{ page: Page; errors: string[] }> {
  // Only the preview's tests need a GPU and motion, and emulating either costs more than all the rest.
  const args = [
    ...CHROMIUM_FLAGS.filter((flag) => !/vulkan|angle|webgpu/i.test(flag)),
    '--disable-gpu',
    '--disable-software-rasterizer',
  ];
  browser ??= chromium.launch({ executablePath: chromiumPath(), args });
  const context = await (
    await browser
  ).newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  context.setDefaultTimeout(20_000);
  const errors: string[] = [];
  context.on('weberror', (thrown) => errors.push(String(thrown.error())));
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('banner').waitFor();
  return { page, errors };
}

/** The whole of the text pane. CodeMirror draws only the lines in sight, so this asks it for a copy. */
export function textOf(page: Page): Promise<string> {
  return page.locator('.cm-content').evaluate((content) => content.cmTile.root.view.state.doc.toString());
}

/** Replaces the text as a user would: select all, and paste. */
export async function setText(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Effect file' }).press('ControlOrMeta+a');
  await page.locator('.cm-content').evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
