import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { pixiConfig, redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import { downloadsOf, dropFiles, effectText, expectText, openPage, press, SOON } from './file-support.js';
import { setText, staticUrl, textOf } from './support.js';

const asWindows = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const SPARK = Buffer.from(redsPng(2, [10, 20, 30, 40]));

describe('the editor with a server', () => {
  test('follows the disk, and loses neither side of a conflict', async () => {
    const folder = scratch();
    const path = join(folder, 'fire.json');
    const onDisk = (name = path) => expect.poll(() => existsSync(name) && readFileSync(name), SOON);
    const write = (rate: number) => {
      writeFileSync(`${path}.new`, asWindows(effectText(rate)));
      renameSync(`${path}.new`, path);
    };
    write(1);
    const page = await openPage((await startEditor(folder, 'fire.json')).address);
    await expectText(page).toBe(effectText(1));
    write(2);
    await expectText(page).toBe(effectText(2));

    await setText(page, effectText(3));
    write(4);
    await press(page, 'Overwrite with mine');
    await onDisk().toEqual(asWindows(effectText(3)));

    await setText(page, effectText(5));
    write(6);
    await press(page, 'Load from disk');
    await expectText(page).toBe(effectText(6));
    await press(page, 'Undo');
    await expectText(page).toBe(effectText(5));

    // A conflict that is put off comes back on saving.
    write(7);
    await press(page, 'Close');
    await page.keyboard.press('Control+s');
    await press(page, 'Save mine as a copy');
    const copy = join(folder, 'fire-2.json');
    await onDisk(copy).toEqual(asWindows(effectText(5)));
    expect(readFileSync(path)).toEqual(asWindows(effectText(7)));

    await expect.poll(() => page.title(), SOON).toBe('fire-2.json – Iskra');
    rmSync(copy);
    await press(page, 'Write it again');
    await onDisk(copy).toEqual(asWindows(effectText(5)));

    await press(page, 'Open');
    await page.getByRole('button', { name: /before it was overwritten/ }).click();
    await expectText(page).toBe(effectText(4));
  });

  test('keeps the work of two tabs through a reload, and offers a download when the server stops', async () => {
    const folder = scratch({ 'fire.json': effectText(1), 'spark.png': 'another image' });
    const server = await startEditor(folder, 'fire.json');
    const page = await openPage(server.address);
    await dropFiles(page, { 'spark.png': SPARK });
    await expectText(page).toBe(effectText(1, 'spark-2.png'));

    const other = await page.context().newPage();
    await other.goto(server.address);
    await expectText(other).toBe(effectText(1));
    await setText(other, effectText(2));
    await Promise.all([page.reload(), other.reload()]);
    await expectText(other).toBe(effectText(2));
    await expectText(page).toBe(effectText(1, 'spark-2.png'));
    await other.close();

    await press(page, 'Save');
    await page.getByText('Saved fire.json').waitFor();
    expect(readFileSync(join(folder, 'fire.json'), 'utf8')).toBe(effectText(1, 'spark-2.png'));
    expect(readFileSync(join(folder, 'spark-2.png'))).toEqual(SPARK);
    expect(readFileSync(join(folder, 'spark.png'), 'utf8')).toBe('another image');

    await setText(page, effectText(3));
    await server.stop();
    await page.getByText('The server has stopped').waitFor();
    expect(String((await downloadsOf(page, 'Download'))['fire.json'])).toBe(effectText(3));

    // The same port, but a new token.
    await page.goto((await startEditor(folder, 'fire.json', '--port', new URL(server.address).port)).address);
    await expectText(page).toBe(effectText(3));
  });

  test('imports a foreign file, and saves it as another', async () => {
    const folder = scratch({ 'pixi.json': pixiConfig('art/Spark.png') });
    writeFileSync(join(folder, 'Spark.png'), SPARK);
    const { address } = await startEditor(folder, 'pixi.json');
    const page = await openPage(address);
    await press(page, 'Start editing');
    await press(page, 'Save');
    await page.getByText('Saved pixi-2.json').waitFor();
    expect(readdirSync(folder).sort()).toEqual(['Spark.png', 'pixi-2.json', 'pixi.json']);
    iskra('import pixi.json -o by-command.json', folder);
    const [saved, expected] = ['pixi-2', 'by-command'].map((name) =>
      readFileSync(join(folder, `${name}.json`), 'utf8'),
    );
    expect(saved).toBe(expected);
    expect((await (await fetch(`${address}session`)).json()).start.name).toBe('pixi-2.json');

    // Images on disk are followed too, whatever signs their names hold.
    const mistakes = page.getByRole('region', { name: 'Errors' });
    await setText(page, effectText(1, '50% #2.png'));
    await mistakes.getByText(/cannot load the texture/).waitFor();
    writeFileSync(join(folder, '50% #2.png'), SPARK);
    await mistakes.getByText('No errors').waitFor();
  });
});

describe('the editor as a static site', () => {
  test('opens files that belong together, survives a reload, and downloads', async () => {
    const page = await openPage(await staticUrl());
    const original = effectText(1, 'art/spark.png');
    await page.getByLabel('Files to open').setInputFiles([
      { name: 'spark.png', mimeType: 'image/png', buffer: SPARK },
      { name: 'fire.json', mimeType: 'application/json', buffer: asWindows(original) },
    ]);
    await expectText(page).toBe(original);
    const embedded = effectText(1, `data:image/png;base64,${SPARK.toString('base64')}`);
    expect((await downloadsOf(page, 'Save'))['fire.json']).toEqual(asWindows(embedded));

    await dropFiles(page, { 'ember.png': SPARK });
    await expectText(page).toBe(effectText(1, 'ember.png'));
    await page.reload();
    await expectText(page).toBe(effectText(1, 'ember.png'));

    await dropFiles(page, { 'notes.txt': 'no effect' });
    await page.getByText(/Cannot use notes.txt: .*not an effect of/).waitFor();
    await dropFiles(page, { 'other.json': effectText(9) });
    await press(page, 'Cancel');
    expect((await downloadsOf(page, 'Save'))['fire.json']).toEqual(asWindows(embedded));

    await dropFiles(page, { '<b>pixi.json': pixiConfig('<img src=x>.png') });
    const report = page.getByRole('dialog', { name: 'Import report' });
    expect(await report.innerText()).toMatch(/<b>pixi.json was imported from Pixi[^]*<img src=x>.png/);
    expect(await report.locator('img').count()).toBe(0);
    expect(JSON.parse(await textOf(page)).emitters[0].spawn.rate).toBe(10);
  });
});
