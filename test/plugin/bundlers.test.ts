import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import * as esbuild from 'esbuild';
import { cpu, createWorld } from 'iskra';
import iskra, { type PluginOptions } from 'iskra/plugin';
import { rollup } from 'rollup';
import * as vite from 'vite';
import { describe, expect, test, vi } from 'vitest';
import webpack from 'webpack';
import { effectText, png, project } from './project.js';

/** Each bundles main.js into the plain script out/main.js, for a site under /game/. */
const BUNDLERS: Record<string, (folder: string, options?: PluginOptions) => Promise<unknown>> = {
  vite: (root, options) =>
    vite.build({
      root,
      base: '/game/',
      configFile: false,
      logLevel: 'silent',
      plugins: [iskra.vite(options)],
      build: {
        outDir: 'out',
        assetsInlineLimit: 0,
        rollupOptions: {
          input: join(root, 'main.js'),
          output: { format: 'iife', entryFileNames: 'main.js' },
        },
      },
    }),
  async rollup(folder, options) {
    const bundle = await rollup({ input: join(folder, 'main.js'), plugins: [iskra.rollup(options)] });
    await bundle.write({ dir: join(folder, 'out'), format: 'iife' });
  },
  webpack: (context, options) =>
    new Promise((resolve, reject) => {
      const output = { path: join(context, 'out'), publicPath: '/game/' };
      webpack(
        { context, mode: 'none', entry: './main.js', output, plugins: [iskra.webpack(options)] },
        (error, stats) =>
          error || stats!.hasErrors()
            ? reject(error ?? new Error(stats!.toString('errors-only')))
            : resolve(stats),
      );
    }),
  esbuild: (absWorkingDir, options) =>
    esbuild.build({
      absWorkingDir,
      entryPoints: ['main.js'],
      outdir: 'out',
      bundle: true,
      minify: true,
      logLevel: 'silent',
      plugins: [iskra.esbuild(options)],
    }),
};

/** The globals that the script leaves, when a page in another folder has loaded it. */
function runScript(folder: string) {
  const document = {
    baseURI: 'https://site.test/pages/deep/',
    currentScript: { tagName: 'SCRIPT', src: 'https://site.test/game/main.js' },
  };
  const globals: Record<string, unknown> = { URL, document };
  runInNewContext(readFileSync(join(folder, 'out/main.js'), 'utf8'), globals);
  return JSON.parse(JSON.stringify(globals));
}

async function spriteSize(effect: object, options?: object) {
  const warn = vi.spyOn(console, 'warn');
  const world = createWorld(cpu());
  world.spawn(await world.load(effect, options));
  world.update(0.1);
  const [{ width, height }] = world.sprites();
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
  return [width[0], height[0]];
}

describe.each(Object.entries(BUNDLERS))('%s', (name, build) => {
  test('gives a compiled effect, whose texture is a hashed asset under the base', async () => {
    const folder = project();
    await build(folder);
    const { fire } = runScript(folder);
    const [url] = Object.values<string>(fire.paths);
    expect(url).toMatch(/^https:\/\/site\.test\/game\/.*[\w-]{8}\.png$/);
    const out = pathToFileURL(join(folder, 'out/'));
    const paths = { '../art/my spark.png': url.replace('https://site.test/game/', out.href) };
    expect(fire.plan).toBeDefined();
    expect(await spriteSize({ ...fire, paths }, { root: out })).toEqual([2, 4]);
  });

  test('fails on a mistake, with its file and line', async () => {
    const folder = project({ 'effects/fire.json': effectText('"2 * agee"') });
    await expect(build(folder)).rejects.toThrow(/fire\.json:7:18: emitters\[0\]\.size: .*agee/);
  });

  test('carries a texture whose name a bundler would misread', async () => {
    const folder = project({ 'effects/fire.json': effectText('2', 'spark#1.png') });
    writeFileSync(join(folder, 'effects/spark#1.png'), png(1, 3));
    await build(folder);
    expect(await spriteSize(runScript(folder).fire)).toEqual([2, 6]);
  });

  // Rollup reads no JSON by itself.
  test.skipIf(name === 'rollup')('leaves other JSON to the bundler', async () => {
    const folder = project({ 'main.js': `import plain from './plain.json'; globalThis.plain = plain;` });
    await build(folder);
    expect(runScript(folder).plain).toEqual({ a: 1 });
  });
});

test('an effect reads nothing outside the root', async () => {
  const folder = project();
  await expect(BUNDLERS.rollup(folder, { root: join(folder, 'effects') })).rejects.toThrow(
    /outside the root/,
  );
});

test('a texture that the program gives is named in an option, and is no asset', async () => {
  const folder = project({ 'effects/fire.json': effectText('2', 'hero') });
  await expect(BUNDLERS.rollup(folder)).rejects.toThrow(/the option "given"/);
  await BUNDLERS.rollup(folder, { given: { hero: true } });
  expect(readdirSync(join(folder, 'out'))).toEqual(['main.js']);
});

test('a watcher is told of the effect and its texture', async () => {
  const folder = project();
  const { watchFiles } = await rollup({ input: join(folder, 'main.js'), plugins: [iskra.rollup()] });
  const stats = (await BUNDLERS.webpack(folder)) as webpack.Stats;
  const files = ['effects/fire.json', 'art/my spark.png'].map((file) => join(folder, file));
  for (const watched of [watchFiles, [...stats.compilation.fileDependencies]])
    expect(watched).toEqual(expect.arrayContaining(files));
});
