// What an effect may read and fetch.
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bakePng } from 'iskra/bake';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { effectOf, type World } from '../conformance/stage.js';
import { folderOf, newWorld, pngOf, solid } from './support.js';

const RED = [255, 0, 0, 255];
const PNG = pngOf(solid(RED));
const OUTSIDE = /outside the root.*--root/;
const textured = (texture: string) => effectOf({ draw: { texture } });
const fileOf = (texture: string) => JSON.stringify(textured(texture));

async function texelOf(...args: Parameters<World['load']>) {
  const world = newWorld();
  world.spawn(await world.load(...args)).emit(1);
  return [...world.sprites()[0].texture.data.subarray(0, 4)];
}

async function serve(listener: RequestListener) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    listener(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Serves an effect whose texture is the query, redirects `/to?URL`, and has a picture at any other path. */
const site = () =>
  serve(({ url }, response) => {
    const [path, query] = url!.split('?').map(decodeURIComponent);
    if (path === '/to') response.writeHead(302, { location: query }).end();
    else response.end(path === '/fx.json' ? fileOf(query) : PNG);
  });
const effectAt = (origin: string, texture: string) => `${origin}/fx.json?${encodeURIComponent(texture)}`;

afterEach(() => vi.unstubAllEnvs());

describe('the root', () => {
  it.each(['.git/HEAD', 'package.json', 'project.godot', 'Assets/x'])(
    'is the nearest folder with %s',
    async (mark) => {
      const folder = folderOf({
        'package.json': '',
        'dot.png': PNG,
        [`game/${mark}`]: '',
        'game/dot.png': PNG,
        'game/fx/near.json': fileOf('../dot.png'),
        'game/fx/far.json': fileOf('../../dot.png'),
      });
      expect(await texelOf(join(folder, 'game/fx/near.json'))).toEqual(RED);
      expect(await texelOf(textured('../dot.png'), { baseUrl: join(folder, 'game/fx/') })).toEqual(RED);
      await expect(texelOf(join(folder, 'game/fx/far.json'))).rejects.toThrow(OUTSIDE);
      expect(await texelOf(join(folder, 'game/fx/far.json'), { root: folder })).toEqual(RED);
    },
  );

  it('is never the home folder or one above it', async () => {
    const folder = folderOf({
      'package.json': '',
      'me/.git': '',
      'me/dot.png': PNG,
      'me/downloads/fx.json': fileOf('../dot.png'),
    });
    const path = join(folder, 'me/downloads/fx.json');
    expect(await texelOf(path)).toEqual(RED);
    vi.stubEnv('HOME', join(folder, 'me')).stubEnv('USERPROFILE', join(folder, 'me'));
    await expect(texelOf(path)).rejects.toThrow(OUTSIDE);
  });

  it('is kept to by every path and link, in words that tell nothing of what is outside', async () => {
    const folder = folderOf({ 'fx/dot.png': PNG, 'fx-private/scan.png': PNG });
    const root = join(folder, 'fx');
    symlinkSync('../fx-private', join(root, 'folder'));
    symlinkSync('../fx-private/scan.png', join(root, 'link.png'));
    symlinkSync('../fx-private/absent.png', join(root, 'dangling.png'));
    const scan = join(folder, 'fx-private/scan.png');
    const inPrivate = ['scan.png', 'Scan.png', 'absent.png', 'scan.png/x', ''];
    const names = inPrivate.flatMap((name) => [`../fx-private/${name}`, `folder/${name}`]);
    const causes = new Set<string>();
    for (const name of [...names, scan, pathToFileURL(scan).href, 'link.png', 'dangling.png']) {
      for (const effect of [textured(name), effectOf({ shape: { type: 'image', image: name } })]) {
        const error = await bakePng(effect, { time: 0, baseUrl: `${root}/`, root }).catch((error) => error);
        causes.add(error.issues[0].message.replace(/^.*?": /, ''));
      }
    }
    expect([...causes]).toEqual([expect.stringMatching(OUTSIDE)]);
  });

  it('tells nothing of a link outside that leads back in', async () => {
    const folder = folderOf({ 'fx/dot.png': PNG, 'out/x': '' });
    const root = join(folder, 'fx');
    symlinkSync('../fx', join(folder, 'out/link'));
    symlinkSync('loop', join(folder, 'out/loop'));
    for (const way of ['link', 'loop', 'none']) {
      symlinkSync(`../out/${way}/../../fx/dot.png`, join(root, `${way}.png`));
      for (const name of [`../out/${way}/dot.png`, `../out/${way}/absent.png`, `${way}.png`])
        await expect(texelOf(textured(name), { baseUrl: `${root}/`, root }), name).rejects.toThrow(OUTSIDE);
    }
  });

  it('is not blamed for a loop of links or a null character', async () => {
    const folder = folderOf({ 'a.json': fileOf('a.png'), 'b.json': fileOf('b\0.png') });
    symlinkSync('a.png', join(folder, 'a.png'));
    await expect(texelOf(join(folder, 'a.json'))).rejects.toThrow('a loop of links');
    await expect(texelOf(join(folder, 'a.png'))).rejects.toThrow('a loop of links');
    await expect(texelOf(join(folder, 'b.json'))).rejects.toThrow('null character');
  });

  it.each([null, 5])('%s is a mistake', async (root) => {
    await expect(texelOf(textured('dot.png'), { root } as never)).rejects.toThrow('"root" must be a path');
  });

  it('may be reached through a link, and may hold links that stay inside', async () => {
    const folder = folderOf({ 'fx/art/dot.png': PNG, 'fx/a.json': fileOf('link.png') });
    symlinkSync('art/dot.png', join(folder, 'fx/link.png'));
    symlinkSync('fx', join(folder, 'alias'));
    expect(await texelOf(join(folder, 'alias/a.json'))).toEqual(RED);
    expect(await texelOf(join(folder, 'fx/a.json'), { root: join(folder, 'alias') })).toEqual(RED);
  });

  it('once named, holds for an effect file in it that is a link', async () => {
    const folder = folderOf({ 'visitor/x': '', 'private.json': fileOf('soft') });
    const [root, path] = [join(folder, 'visitor'), join(folder, 'visitor/fx.json')];
    symlinkSync('../private.json', path);
    await expect(texelOf(path, { root })).rejects.toThrow(OUTSIDE);
    await expect(texelOf(path)).resolves.toHaveLength(4);
  });

  it.each(['', 'no/such/folder'])('"%s" is a mistake', async (root) => {
    await expect(texelOf(textured('dot.png'), { root })).rejects.toThrow('is not a folder');
  });

  it.skipIf(process.platform === 'win32')('a texture that is a pipe is refused, not waited for', async () => {
    const folder = folderOf({ 'a.json': fileOf('pipe.png') });
    execFileSync('mkfifo', [join(folder, 'pipe.png')]);
    await expect(texelOf(join(folder, 'a.json'))).rejects.toThrow('not an ordinary file');
  });
});

describe('the network', () => {
  it('is asked nothing for a file or an object without consent', async () => {
    const { origin, requests } = await site();
    const folder = folderOf({ 'a.json': fileOf(`${origin}/dot.png`) });
    for (const source of [
      pathToFileURL(join(folder, 'a.json')),
      textured(`${origin}/dot.png`),
      textured('dot.png'),
    ]) {
      await expect(texelOf(source, { baseUrl: `${origin}/` })).rejects.toThrow('--allow-network');
      expect(requests).toEqual([]);
      expect(await texelOf(source, { baseUrl: `${origin}/`, allowNetwork: true })).toEqual(RED);
      requests.length = 0;
    }
  });

  it("serves an effect from a URL from that effect's origin alone, at every redirect", async () => {
    const [own, other] = [await site(), await site()];
    expect(await texelOf(effectAt(own.origin, `${own.origin}/to?/dot.png`))).toEqual(RED);
    const foreign = `${other.origin}/dot.png`;
    for (const texture of [foreign, foreign.slice('http:'.length), `${own.origin}/to?${foreign}`]) {
      await expect(texelOf(effectAt(own.origin, texture))).rejects.toThrow(/own origin.*--allow-network/);
      expect(other.requests).toEqual([]);
      expect(await texelOf(effectAt(own.origin, texture), { allowNetwork: true })).toEqual(RED);
      other.requests.length = 0;
    }
  });

  it('gives no effect from a URL a file, whatever the options', async () => {
    const { origin } = await site();
    const root = folderOf({ 'dot.png': PNG });
    const file = pathToFileURL(join(root, 'dot.png')).href;
    const options = { root, baseUrl: `${root}/`, allowNetwork: true };
    await expect(texelOf(effectAt(origin, file), options)).rejects.toThrow('reads no file');
    await expect(texelOf(effectAt(origin, `${origin}/to?${file}`), options)).rejects.toThrow('cannot load');
    await expect(texelOf(`data:,${fileOf('docs/images/baked.gif')}`)).rejects.toThrow('reads no file');
  });

  it.each([
    ['answers nothing', () => {}],
    ['stops in the body', (_, response) => response.write('{')],
  ] as [string, RequestListener][])('is given up on when a server %s', async (_, stall) => {
    let onRequest!: () => void;
    const requested = new Promise<void>((resolve) => (onRequest = resolve));
    const { origin } = await serve((request, response) => {
      stall(request, response);
      onRequest();
    });
    const timers = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => timers.mockRestore());
    const loading = texelOf(`${origin}/fx.json`);
    await requested;
    await new Promise((resolve) => setTimeout(resolve, 50));
    timers.mock.calls.find(([, delay]) => delay === 15_000)![0]();
    await expect(loading).rejects.toThrow(/fx\.json.*timed out/);
  });
});

it('an SVG texture reads no file and fetches nothing', async () => {
  const { origin, requests } = await site();
  const folder = folderOf({ 'scan.png': PNG });
  const links = [
    pathToFileURL(join(folder, 'scan.png')).href,
    join(folder, 'scan.png'),
    `${origin}/scan.png`,
  ];
  const images = links.map((link) => `<image href="${link}" width="4" height="4"/>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4" fill="#00f"/>${images}</svg>`;
  const root = folderOf({ 'a.svg': svg, 'a.json': fileOf('a.svg') });
  expect(await texelOf(join(root, 'a.json'))).toEqual([0, 0, 255, 255]);
  expect(requests).toEqual([]);
});

describe('a name', () => {
  it.each(['spark#1.png', '100%.png', 'why?.png', 'a%20b.png', ' a b.png'])(
    'such as "%s" means over HTTP what it does on disk',
    async (name) => {
      const folder = folderOf({ [name]: PNG, 'a.json': fileOf(name) });
      const { origin } = await serve(({ url }, response) =>
        response.end(readFileSync(join(folder, decodeURIComponent(new URL(url!, origin).pathname)))),
      );
      expect(await texelOf(join(folder, 'a.json'))).toEqual(RED);
      expect(await texelOf('a.json?v=2', { baseUrl: `${origin}/` })).toEqual(RED);
    },
  );

  it('in a blob resolves against baseUrl', async () => {
    const url = URL.createObjectURL(new Blob([fileOf('dot.png')]));
    onTestFinished(() => URL.revokeObjectURL(url));
    expect(await texelOf(url, { baseUrl: `${folderOf({ 'dot.png': PNG })}/` })).toEqual(RED);
  });

  it.each([';base64,DATA#frame', '; BASE64,DATA'])(
    'that is a data URI with "%s" is read as by fetch',
    async (form) => {
      const uri = `data:image/png${form.replace('DATA', Buffer.from(PNG).toString('base64'))}`;
      expect(new Uint8Array(await (await fetch(uri)).arrayBuffer())).toEqual(new Uint8Array(PNG));
      expect(await texelOf(textured(uri))).toEqual(RED);
    },
  );
});
