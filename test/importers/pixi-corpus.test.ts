import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importEffect } from 'iskra/import';
import { expect, it } from 'vitest';
import { expectSameAsPixi } from './pixi-compare.js';

const CORPUS = fileURLToPath(new URL('../../../shared/corpus/pixi', import.meta.url));
/** Atlases, and the editor's list of its own files. */
const OTHER = /\bimages\b|_editor-index/;

const files = existsSync(CORPUS)
  ? readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter(
      (file) => file.endsWith('.json') && !OTHER.test(file),
    )
  : [];

it("has other people's configs to compare", ({ skip }) => {
  skip(!existsSync(CORPUS), 'the corpus of real effects is absent');
  expect(files).not.toHaveLength(0);
});

it.for(files)('%s plays as in Pixi', async (file) => {
  const text = readFileSync(join(CORPUS, file), 'utf8');
  await expectSameAsPixi(text, await importEffect(text));
});
