import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { iskra, oneParticle } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import { pixiConfig, redsPng } from '../importers/samples.js';
import { startEditor } from './edit-command.js';

const EFFECT = JSON.stringify(oneParticle());
const CREATE = { 'if-none-match': '*' };

/** Sends the path as it is written, which `fetch` would tidy. A body makes it a PUT. */
function send(address: string, path: string, headers: object = {}, body?: string | Uint8Array) {
  const { hostname, port, pathname } = new URL(address);
  const method = body === undefined ? 'GET' : 'PUT';
  return new Promise<{ status: number; headers: Record<string, unknown>; text: string }>(
    (resolve, reject) => {
      const options = { hostname, port, method, headers: { ...headers }, agent: false };
      request({ ...options, path: path.startsWith('/') ? path : pathname + path }, async (response) => {
        let text = '';
        for await (const chunk of response) text += chunk;
        resolve({ status: response.statusCode!, headers: response.headers, text });
      })
        .on('error', reject)
        .end(body);
    },
  );
}

async function replace(address: string, name: string, body: string | Uint8Array) {
  const { etag } = (await send(address, `files/${name}`)).headers;
  return send(address, `files/${name}`, { 'if-match': etag }, body);
}

describe('the server of iskra edit', () => {
  test('answers only its own page, and stops on Ctrl-C', async () => {
    const folder = scratch({ 'fire.json': EFFECT });
    const { address, stop } = await startEditor(folder, 'fire.json');
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
    const { port, origin, pathname } = new URL(address);

    const page = await send(address, '');
    expect(page.status).toBe(200);
    expect(page.headers['content-security-policy']).toMatch(
      /default-src 'none'; script-src 'self' 'wasm-unsafe-eval';.*frame-ancestors 'none'/,
    );
    expect((await send(address, pathname.slice(0, -1))).headers.location).toBe(pathname);
    for (const headers of [{ origin }, { host: `localhost:${port}` }])
      expect((await send(address, 'files/fire.json', headers)).text).toBe(EFFECT);

    const strangers: [string, object][] = [
      ['/files/fire.json', {}],
      [`/${'0'.repeat(32)}/files/fire.json`, {}],
      [`${pathname.slice(0, -2)}/files/fire.json`, {}],
      ['files/fire.json', { host: `example.invalid:${port}` }],
      ['files/fire.json', { host: `localhost.example.invalid:${port}` }],
      ['files/fire.json', { host: '127.0.0.1' }],
      ['files/fire.json', { origin: 'http://example.invalid' }],
      ['files/fire.json', { origin: 'http://127.0.0.1' }],
      ['files/fire.json', { origin: 'null' }],
    ];
    for (const [path, headers] of strangers) {
      const read = await send(address, path, headers);
      const written = await send(address, path.replace('fire', 'new'), { ...headers, ...CREATE }, EFFECT);
      expect([read.status, written.status], JSON.stringify([path, headers])).toEqual([403, 403]);
    }
    expect(readdirSync(folder)).toEqual(['fire.json']);

    const busy = iskra(`edit --no-open --port ${port}`, folder);
    expect([busy.status, busy.stderr]).toEqual([1, expect.stringContaining(`port ${port} is in use`)]);

    const changes = await fetch(`${address}changes?file=fire.json`);
    expect(changes.ok).toBe(true);
    expect(await stop()).toBe(0);
  });

  test("touches only effects and images in the effect's folder", async () => {
    const secret = '{ "emitters": "secret" }';
    const root = scratch({
      'outside.json': secret,
      'work-too/near.json': secret,
      'work/fire.json': EFFECT,
      'work/.hidden.json': secret,
      'work/.git/inner.json': secret,
      'work/notes.txt': secret,
      'work/package.json': '{}',
      'work/art/fine.json': EFFECT,
    });
    const work = join(root, 'work');
    const links = {
      'out.json': '../outside.json',
      'near.json': '../work-too/near.json',
      'dot.json': '.hidden.json',
      'text.json': 'notes.txt',
      'dangling.json': '../made.json',
      up: '..',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(work, name));
    const before = readdirSync(work);
    const { address } = await startEditor(root, 'work/fire.json');

    expect((await send(address, 'files/art/fine.json')).text).toBe(EFFECT);
    expect(JSON.parse((await send(address, 'files/')).text)).toEqual(['fire.json', 'package.json']);
    const names =
      `../outside.json %2e%2e/outside.json ..%2foutside.json ..%5Coutside.json art/../../outside.json
      ${join(root, 'outside.json')} .hidden.json .git/inner.json notes.txt out.json near.json dot.json text.json
      up/outside.json fire.json%00.png fire.json:stream.json`.split(/\s+/);
    for (const name of names) {
      expect((await send(address, `files/${name}`)).status, name).toBe(403);
      expect((await send(address, `files/${name}`, CREATE, EFFECT)).status, name).toBe(403);
    }
    for (const name of ['dangling.json', 'up/made.json', 'art/new.json', 'run.sh', 'new.plist', '.new.json'])
      expect((await send(address, `files/${name}`, CREATE, EFFECT)).status, name).toBe(403);
    expect((await send(address, '../../package.json')).status).toBe(404);
    expect((await send(address, 'files/%zz.json')).status).toBe(400);
    expect((await replace(address, 'package.json', EFFECT)).status).toBe(403);
    expect((await send(address, 'files/text.png', CREATE, 'no image')).status).toBe(415);
    const huge = new Uint8Array(32 * 2 ** 20 + 1);
    const chunked = { ...CREATE, 'transfer-encoding': 'chunked' };
    expect((await send(address, 'files/big.json', chunked, huge)).status).toBe(413);
    expect(readdirSync(work)).toEqual(before);
    expect(readdirSync(root).sort()).toEqual(['outside.json', 'work', 'work-too']);

    expect((await send(address, 'files/spark.png', CREATE, redsPng(1, [9]))).status).toBe(204);
    expect((await replace(address, 'spark.png', redsPng(1, [7]))).status).toBe(403);
  });

  test('saves through a link by renaming, keeps the mode, and refuses a stale save', async () => {
    const root = scratch({ 'store/real.json': EFFECT, 'work/other.json': EFFECT });
    const [real, link] = [join(root, 'store/real.json'), join(root, 'work/fire.json')];
    symlinkSync(real, link);
    chmodSync(real, 0o666);
    const { ino } = statSync(real);
    const { address } = await startEditor(root, 'work/fire.json');

    const saved = await replace(address, 'fire.json', '{ half an edit');
    expect(readFileSync(real, 'utf8')).toBe('{ half an edit');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(real).mode & 0o777).toBe(0o666);
    expect(statSync(real).ino).not.toBe(ino);
    expect(readdirSync(join(root, 'store'))).toEqual(['real.json']);

    writeFileSync(real, '{ someone else!');
    for (const [headers, status] of [
      [{ 'if-match': saved.headers.etag }, 412],
      [CREATE, 412],
      [{}, 428],
    ] as const)
      expect((await send(address, 'files/fire.json', headers, EFFECT)).status).toBe(status);
    expect(readFileSync(real, 'utf8')).toBe('{ someone else!');
  });

  test('gives the images within the root, and nothing else', async () => {
    const png = Buffer.from(redsPng(1, [9]));
    const top = scratch({
      'game/package.json': '{}',
      'game/fx/fire.json': EFFECT,
      'game/art/notes.txt': 'secret',
    });
    for (const name of ['game/art/50% #1.png', 'game/art/bare', 'game/fx/near.png', 'private.png'])
      writeFileSync(join(top, name), png);
    symlinkSync('../../private.png', join(top, 'game/fx/out.png'));
    symlinkSync('../art/50% #1.png', join(top, 'game/fx/in.png'));
    symlinkSync('../art/notes.txt', join(top, 'game/fx/text.png'));
    const outside = [
      '../../private.png',
      'out.png',
      join(top, 'private.png'),
      pathToFileURL(join(top, 'private.png')).href,
    ];
    const inside = ['../art/50% #1.png', '../art/bare', 'in.png', join(top, 'game/art/bare')];
    const ask = async (...flags: string[]) => {
      const { address } = await startEditor(top, 'game/fx/fire.json', ...flags);
      const get = (path: string) => fetch(address + path);
      return { get, texture: (name: string) => get(`texture?${new URLSearchParams({ name })}`) };
    };

    const [usual, wide, narrow] = await Promise.all([ask(), ask('--root', '.'), ask('--root', 'game/art')]);
    for (const name of inside)
      expect(Buffer.from(await (await usual.texture(name)).arrayBuffer()), name).toEqual(png);
    // The words are the same for a file that is not there.
    for (const name of [...outside, '../../absent.png'])
      expect(await (await usual.texture(name)).text(), name).toBe(
        `it leads outside the root, ${join(top, 'game')}; --root, or the option "root", names another`,
      );
    for (const name of ['../art/notes.txt', 'text.png', '../package.json', '../art'])
      expect((await usual.texture(name)).status, name).toBe(422);
    expect(
      await (await usual.get('changes?texture=../../private.png&texture=out.png&file=out.png')).json(),
    ).toEqual(['', '', '']);
    expect(await (await usual.get('files/')).json()).toEqual(['fire.json', 'in.png', 'near.png']);

    for (const name of outside) expect((await wide.texture(name)).status, name).toBe(200);
    expect((await narrow.texture('near.png')).status).toBe(422);
    expect((await narrow.get('files/near.png')).status).toBe(403);
    expect(await (await narrow.get('files/fire.json')).text()).toBe(EFFECT);
  });

  test('lets only one of two saves of the same version through', async () => {
    const { address } = await startEditor(scratch({ 'fire.json': EFFECT }), 'fire.json');
    const { etag } = (await send(address, 'files/fire.json')).headers;
    const saves = ['one', 'two'].map((text) => send(address, 'files/fire.json', { 'if-match': etag }, text));
    expect((await Promise.all(saves)).map(({ status }) => status).sort()).toEqual([204, 412]);
  });

  test('never overwrites a file that it imports', async () => {
    const folder = scratch({ 'pixi.json': pixiConfig() });
    const { address } = await startEditor(folder, 'pixi.json');
    expect((await replace(address, 'pixi.json', EFFECT)).status).toBe(403);
    expect(readFileSync(join(folder, 'pixi.json'), 'utf8')).toBe(pixiConfig());
  });

  test.each([
    ['campfier', /exit 1: .*did you mean "campfire"/],
    ['nowhere/new.json', /exit 1: .*its folder does not exist/],
    ['spark.png', /exit 1: .*not a text file/],
    ['--port=65536', /exit 2: .*0 to 65535/],
  ])('refuses %s', async (argument, message) => {
    const folder = scratch();
    writeFileSync(join(folder, 'spark.png'), redsPng(1, [9]));
    await expect(startEditor(folder, argument)).rejects.toThrow(message);
  });
});
