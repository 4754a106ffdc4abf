import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { homeOf, startEditor } from './edit-command.js';
import { dropFiles, effectText, expectText, openPage, openTab, press, SOON } from './file-support.js';
import { setText } from './support.js';

const SPARK = Buffer.from(redsPng(2, [10, 20, 30, 40]));
const portOf = (address: string) => new URL(address).port;
const draftsAt = async (address: string) => JSON.stringify(await (await fetch(`${address}drafts/`)).json());

describe('unsaved work', () => {
  test('comes back on another port, with its images, and only until it is saved', async () => {
    const folder = scratch({ 'fire.json': effectText(1) });
    const first = await startEditor(folder, 'fire.json');
    const page = await openPage(first.address);
    await dropFiles(page, { 'spark.png': SPARK });
    await expectText(page).toBe(effectText(1, 'spark.png'));
    // The second edit is still waiting its turn when the tab closes.
    await setText(page, effectText(2, 'spark.png'));
    await setText(page, effectText(3, 'spark.png'));
    await page.close();
    await expect.poll(() => draftsAt(first.address), SOON).toContain('\\"rate\\": 3');
    const second = await startEditor(folder, 'fire.json');
    await first.stop();
    expect(readdirSync(folder)).toEqual(['fire.json']);

    const again = await openTab(page, second.address);
    await expectText(again).toBe(effectText(3, 'spark.png'));
    await press(again, 'Save');
    await again.getByText('Saved fire.json').waitFor();
    expect(readFileSync(join(folder, 'spark.png'))).toEqual(SPARK);
    await again.close();

    // The browser still holds its own copy at the first port.
    writeFileSync(join(folder, 'fire.json'), effectText(4));
    const third = await startEditor(folder, 'fire.json', '--port', portOf(first.address));
    const last = await openTab(page, third.address);
    await expectText(last).toBe(effectText(4));
    expect(await last.getByText(/unsaved/i).count()).toBe(0);
  });

  test('comes back in another browser, when it is too large to send as the tab closes', async () => {
    const folder = scratch();
    const { address } = await startEditor(folder, 'campfire');
    const page = await openPage(address);
    const long = (rate: number) => `${effectText(rate)}// ${'0123456789'.repeat(8000)}`;
    for (const rate of [1, 2]) {
      await setText(page, long(rate));
      await expect.poll(() => draftsAt(address), SOON).toContain(`\\"rate\\": ${rate}`);
    }
    await page.close();
    await expectText(await openPage((await startEditor(folder, 'campfire')).address)).toBe(long(2));
  });

  test.each(['the server has stopped', 'its folder cannot be made'])(
    'holds the tab open if %s',
    async (cause) => {
      const folder = scratch({ 'fire.json': effectText(1) });
      const isStopped = cause.includes('stopped');
      if (!isStopped) for (const name of ['iskra', 'Library']) writeFileSync(join(homeOf(folder), name), '');
      const server = await startEditor(folder, 'fire.json');
      const page = await openPage(server.address);
      if (isStopped) await server.stop();
      await setText(page, effectText(2));
      await page.getByText(isStopped ? 'The server has stopped' : 'No draft can be kept').waitFor();
      const [prompt] = await Promise.all([
        page.waitForEvent('dialog'),
        page.close({ runBeforeUnload: true }),
      ]);
      expect(prompt.type()).toBe('beforeunload');
      await prompt.dismiss();
    },
  );
});
