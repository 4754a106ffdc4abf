import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cpu, createWorld } from 'iskra';
import { expect, it } from 'vitest';
import { importFile } from '../../src/cli/import/import-file.js';

const CORPUS = fileURLToPath(new URL('../../../shared/corpus', import.meta.url));
const EFFECT = /^(pixi|plist|pex|gdx)\b.*\.(json|plist|pex|p|particle)$/;
/** Atlases, and the editor's list of its own files. */
const OTHER = /\bimages\b|_editor-index/;

const files = existsSync(CORPUS)
  ? readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter(
      (file) => EFFECT.test(file) && !OTHER.test(file),
    )
  : [];

it("has other people's effects to import", ({ skip }) => {
  skip(!existsSync(CORPUS), 'the corpus of real effects is absent');
  expect(files).not.toHaveLength(0);
});

it.for(files)('%s makes particles, or is empty by design', async (file) => {
  const { effect, loadOptions, isEmpty } = await importFile(join(CORPUS, file));
  const world = createWorld(cpu());
  world.spawn(await world.load(effect, loadOptions));
  let shows = false;
  while (!shows && world.time < 10) {
    world.update(1 / 60);
    shows = [...world.sprites()].some(({ count }) => count > 0);
  }
  world.dispose();
  expect(shows).toBe(!isEmpty);
});
