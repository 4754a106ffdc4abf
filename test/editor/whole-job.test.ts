import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { startEditor } from './edit-command.js';
import { expectText, openPage, press } from './file-support.js';
import { textOf } from './support.js';

const PRESET = readFileSync('presets/sparks.json', 'utf8');

test('start from a preset, drag a curve, add a child, undo, save and reopen', async () => {
  const folder = scratch();
  const first = await startEditor(folder, 'grinder.json');
  const page = await openPage(first.address);
  const refusals: string[] = [];
  page.on('console', (message) => /Content.Security/i.test(message.text()) && refusals.push(message.text()));

  await press(page, 'Presets');
  await page.getByRole('dialog').getByRole('button').first().locator('img').waitFor();
  await press(page, 'sparks');
  await expectText(page).toBe(PRESET);

  const point = page.getByRole('slider', { name: 'Colour point 2' });
  await point.hover();
  const { x, y, width, height } = (await point.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 12, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expectText(page).not.toBe(PRESET);
  const dragged = await textOf(page);
  const [before, after] = [PRESET, dragged].map((text) => JSON.parse(text).emitters[0].color.curve[1]);
  expect(after[0]).toBeGreaterThan(before[0]);
  expect(dragged).toBe(PRESET.replace(`[${before[0]}, "${before[1]}"]`, `[${after[0]}, "${before[1]}"]`));

  await press(page, 'Add an emitter');
  await page.getByRole('menuitem', { name: 'Add a child' }).press('Enter');
  await expectText(page).not.toBe(dragged);
  const withChild = await textOf(page);
  const [parent, child] = JSON.parse(withChild).emitters;
  expect(child.from.emitter).toBe(parent.name);

  for (const [action, text] of [
    ['Undo', dragged],
    ['Undo', PRESET],
    ['Redo', dragged],
    ['Redo', withChild],
  ]) {
    await press(page, action);
    await expectText(page).toBe(text);
  }

  await page.keyboard.press('Control+s');
  await page.getByText('Saved grinder.json').waitFor();
  expect(readdirSync(folder)).toEqual(['grinder.json']);
  expect(readFileSync(join(folder, 'grinder.json'), 'utf8')).toBe(withChild);
  expect(iskra('check grinder.json', folder).stdout).toBe('grinder.json: ok\n');
  expect(await first.stop()).toBe(0);

  await page.goto((await startEditor(folder, 'grinder.json')).address);
  await expectText(page).toBe(withChild);
  await page.getByRole('button', { name: child.name, exact: true }).waitFor();
  // The server's policy lets WASM run; otherwise the interpreter would stand in.
  await page.locator('.preview-count[data-simulators=wasm]').waitFor();
  expect(await page.title()).toBe('grinder.json – Iskra');
  expect(refusals).toEqual([]);
});
