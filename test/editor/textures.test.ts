import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';
import { downloadsOf, dropFiles, effectText, listed, openPage, press } from './file-support.js';
import { setText, staticUrl } from './support.js';

const SPARK = Buffer.from(redsPng(2, [10, 20, 30, 40]));

/** A site that has the image at every path but `/stalls.png`, and lists what it was asked for. */
async function imageHost(): Promise<{ origin: string; asked: string[] }> {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url!);
    if (url !== '/stalls.png') response.writeHead(200, { 'access-control-allow-origin': '*' }).end(SPARK);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

describe('a texture that is a URL', () => {
  test('is fetched only once its server is allowed, for that effect', async () => {
    const [host, other] = [await imageHost(), await imageHost()];
    const folder = scratch({ 'fire.json': effectText(1, `${host.origin}/a.png`) });
    const page = await openPage((await startEditor(folder, 'fire.json')).address);
    await listed(page, `you have not allowed requests to ${host.origin}`);
    expect(host.asked).toEqual([]);
    await press(page, 'Allow');
    await listed(page, 'No errors');

    // An export is of the last good effect, and fetches nothing again.
    await setText(page, effectText(1, `${other.origin}/typed.png`));
    await listed(page, `you have not allowed requests to ${other.origin}`);
    await press(page, 'Export');
    expect(Object.keys(await downloadsOf(page, 'Export'))).toEqual(['fire.png']);
    await press(page, 'Close');

    await dropFiles(page, { 'dropped.json': effectText(1, `${host.origin}/dropped.png`) });
    await press(page, 'Discard changes');
    await listed(page, `you have not allowed requests to ${host.origin}`);
    expect([host.asked, other.asked]).toEqual([['/a.png'], []]);
  });

  test('is fetched at once with --allow-network, within a time limit', async () => {
    const { origin, asked } = await imageHost();
    const folder = scratch({ 'fire.json': effectText(1, `${origin}/a.png`) });
    const page = await openPage((await startEditor(folder, 'fire.json', '--allow-network')).address);
    await page.getByRole('button', { name: 'Export', disabled: false }).waitFor();
    expect(asked).toEqual(['/a.png']);

    await page.clock.install();
    await setText(page, effectText(1, `${origin}/stalls.png`));
    await expect.poll(() => asked).toContain('/stalls.png');
    await page.clock.fastForward('00:20');
    await listed(page, /timed out/);
  });

  test('is asked about on a static site too, however it is spelled', async () => {
    const { origin, asked } = await imageHost();
    const page = await openPage(await staticUrl());
    const address = origin.replace('http://', '');
    for (const start of ['HTTP://', '//', '\\\\\\\\', '/\\\\']) {
      await setText(page, effectText(1));
      await listed(page, 'No errors');
      await setText(page, effectText(1, `${start}${address}/a.png`));
      await listed(page, `you have not allowed requests to ${origin}`);
    }
    expect(asked).toEqual([]);
    await press(page, 'Allow');
    await listed(page, 'No errors');
  });
});

test('a texture may lie anywhere within the root, and is followed there', async () => {
  const top = scratch({
    'game/project.godot': '',
    'game/art/spark.png': 'not yet',
    'game/fx/fire.json': effectText(1, '../art/spark.png'),
  });
  writeFileSync(join(top, 'private.png'), SPARK);
  const page = await openPage((await startEditor(top, 'game/fx/fire.json')).address);
  await listed(page, /cannot load the texture/);
  writeFileSync(join(top, 'game/art/spark.png'), SPARK);
  await listed(page, 'No errors');
  await setText(page, effectText(1, '../../private.png'));
  await listed(page, /it leads outside the root.*--root/);
});
