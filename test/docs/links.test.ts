import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorsOf, pages, proseOf } from './manual.js';

function linksOf(page: string) {
  return [...proseOf(page).matchAll(/(?:\]\(|(?:src|href)=")(?!https?:)([^)"]+)/g)].map(([, link]) => {
    const [file, anchor] = link.split('#');
    return { link, anchor, path: file ? join(dirname(page), file) : page };
  });
}

/** By the folder's listing, so that a wrong letter case fails on every file system. */
const exists = (path: string) => existsSync(path) && readdirSync(dirname(path)).includes(basename(path));

test.each(pages)('every link of %s leads to a file, and to a heading there', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !exists(path) || (anchor && !anchorsOf(proseOf(path)).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the package holds every file that a page links to', () => {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  // npm always adds these two.
  const packed = [...files, 'README.md', 'LICENSE'];
  const paths = pages.flatMap(linksOf).map(({ path }) => path);
  expect(paths.filter((path) => !packed.includes(path.split(/[\\/]/)[0]))).toEqual([]);
});

test('links lead from the README to every page', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    for (const { path } of linksOf(page)) if (pages.includes(path)) reached.add(path);
  }
  expect(pages.filter((page) => !reached.has(page))).toEqual([]);
});

test.each(pages)('every npm script, entry and source file that %s names is there', (page) => {
  const { scripts, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const text = readFileSync(page, 'utf8');
  const named = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
  expect([
    ...named(/npm run ([\w:-]+)/g).filter((name) => !(name in scripts)),
    ...named(/[`']iskra(\/[\w.]+)[`']/g).filter((name) => !(`.${name}` in exports)),
    ...named(/`(?:node )?((?:src|test|scripts|examples)\/[\w./-]*)`/g).filter((path) => !exists(path)),
  ]).toEqual([]);
});
