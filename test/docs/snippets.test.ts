import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cpu, createWorld } from 'iskra';
import { decodeImage } from 'iskra/raster';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

function blocksOf(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'));
  return [...blocks].map(([, code]) => code);
}

/** Runs a snippet in bare Node, in a folder where `iskra` is the built package. */
function run(code) {
  const folder = mkdtempSync(join(tmpdir(), 'iskra-snippet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/iskra'), 'junction');
  writeFileSync(join(folder, 'snippet.mjs'), code);
  return {
    folder,
    output: execFileSync(process.execPath, ['snippet.mjs'], { cwd: folder, encoding: 'utf8' }),
  };
}

test("the README's use of the library has ten lines at most, and draws a fire", async () => {
  const [code] = blocksOf('README.md', 'js');
  expect(code.trimEnd().split('\n').length).toBeLessThanOrEqual(10);
  const { data } = await decodeImage(readFileSync(join(run(code).folder, 'fire.png')));
  const sum = (channel) => data.reduce((total, byte, i) => total + (i % 4 === channel ? byte : 0), 0);
  expect(sum(0)).toBeGreaterThan(100_000);
  expect(sum(0)).toBeGreaterThan(sum(2));
});

const effects = pages.flatMap((page) =>
  blocksOf(page, 'jsonc?')
    .filter((code) => code.includes('"version"'))
    .map((code) => [page, code]),
);
test.each(effects)('an effect in %s loads and makes particles', async (_, code) => {
  const world = createWorld(cpu());
  const fx = world.spawn(await world.load(parse(code)));
  world.update(0.5);
  expect((await fx.read()).emitters[0].born).toBeGreaterThan(0);
});

test.each(pages)('every relative link of %s leads to a file', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, link]) => link,
  );
  const missing = links.filter((link) => {
    const target = resolve(page, '..', link);
    return !readdirSync(resolve(target, '..')).includes(target.split(/[\\/]/).at(-1));
  });
  expect(missing).toEqual([]);
});
