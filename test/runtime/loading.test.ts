import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EffectError } from 'iskra';
import { expect, it, onTestFinished } from 'vitest';
import { busyEffect } from '../conformance/busy-effect.js';
import { effectOf, particlesOf, type World } from '../conformance/stage.js';
import { folderOf, newWorld, pngOf, solid } from './support.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 128],
  [0, 0, 255, 255],
];
const textured = (texture: string) => effectOf({ draw: { texture } });

const project = () =>
  folderOf({
    'effects/fire.json': JSON.stringify(textured('art/dot.png')),
    'effects/art/dot.png': pngOf(solid(RED)),
    'art/dot.png': pngOf(solid(GREEN)),
  });

async function serve(folder: string) {
  const server = createServer(({ url }, response) => {
    if (url === '/moved.json') return void response.writeHead(302, { location: '/effects/fire.json' }).end();
    readFile(join(folder, url!)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end('Not found'),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function texelOf(...args: Parameters<World['load']>) {
  const world = newWorld();
  world.spawn(await world.load(...args)).emit(1);
  return [...world.sprites()[0].texture.data.subarray(0, 4)];
}

it.each([
  ['an absolute path', (path: string) => path],
  ['a relative path', (path: string) => relative('.', path)],
  ['a URL object', (path: string) => pathToFileURL(path)],
  ['a file URL', (path: string) => pathToFileURL(path).href],
])('loads from %s, and finds textures from the file', async (_, addressOf) => {
  expect(await texelOf(addressOf(join(project(), 'effects/fire.json')))).toEqual(RED);
});

it('loads over HTTP, and finds textures from where a redirect leads', async () => {
  const origin = await serve(project());
  expect(await texelOf(`${origin}/effects/fire.json`)).toEqual(RED);
  expect(await texelOf(`${origin}/moved.json`)).toEqual(RED);
  expect(await texelOf(textured(`${origin}/art/dot.png`), { allowNetwork: true })).toEqual(GREEN);
});

it('names the address and the status of a failed request', async () => {
  const origin = await serve(project());
  for (const source of [`${origin}/gone`, textured(`${origin}/gone`)]) {
    const loading = newWorld().load(source, { allowNetwork: true });
    await expect(loading).rejects.toThrow(EffectError);
    await expect(loading).rejects.toThrow(/\/gone.*\b404\b/);
  }
});

it('resolves a texture against the file, else baseUrl, else the working folder', async () => {
  const folder = project();
  const baseUrl = pathToFileURL(`${folder}/`).href;
  expect(await texelOf(join(folder, 'effects/fire.json'), { baseUrl })).toEqual(RED);
  expect(await texelOf(textured('art/dot.png'), { baseUrl })).toEqual(GREEN);
  expect(
    await texelOf(textured('art/dot.png'), {
      baseUrl: `${await serve(folder)}/effects/`,
      allowNetwork: true,
    }),
  ).toEqual(RED);
  expect(await texelOf(textured(relative('.', join(folder, 'art/dot.png'))), { root: folder })).toEqual(
    GREEN,
  );
});

it('resolves the path of the file itself against baseUrl', async () => {
  expect(await texelOf('effects/fire.json', { baseUrl: pathToFileURL(`${project()}/`).href })).toEqual(RED);
});

it('lets textures win over paths and built-ins', async () => {
  const textures = { 'art/dot.png': solid(BLUE), soft: solid(GREEN) };
  expect(await texelOf(join(project(), 'effects/fire.json'), { textures })).toEqual(BLUE);
  expect(await texelOf(textured('soft'), { textures })).toEqual(GREEN);
});

it('loads a texture from a data URI', async () => {
  const uri = `data:image/png;base64,${Buffer.from(pngOf(solid(GREEN))).toString('base64')}`;
  expect(await texelOf(textured(uri))).toEqual(GREEN);
});

it('loads a 128×128, 24-bit TGA as opaque', async () => {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 128, 0, 24, 0];
  const bgr = Array.from({ length: 128 * 128 }, () => [30, 20, 10]).flat();
  const folder = folderOf({ 'smoke.tga': Uint8Array.from([...header, ...bgr]) });
  expect(await texelOf(textured(join(folder, 'smoke.tga')), { root: folder })).toEqual([10, 20, 30, 255]);
});

it('neither changes the object that it loads nor follows later changes to it', async () => {
  const file = structuredClone(busyEffect);
  const world = newWorld();
  const [effect, reference] = [await world.load(file), await world.load(busyEffect)];
  expect(file).toEqual(busyEffect);
  file.params.flow.default = 0;
  file.emitters[0].spawn.rate = '0';
  const instances = [effect, reference].map((which) => world.spawn(which, { seed: 0 }));
  world.update(0.5);
  expect(await particlesOf(instances[0])).toEqual(await particlesOf(instances[1]));
});
