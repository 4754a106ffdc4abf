import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { importFile } from '../../src/cli/import/import-file.js';
import { particlesAt } from './godot-files.js';

const CORPUS = fileURLToPath(new URL('../../../shared/corpus/godot', import.meta.url));

it('plays each real scene, and four in five of those with standard materials with no loss', async ({
  skip,
}) => {
  skip(!existsSync(CORPUS), 'the corpus of real effects is absent');
  const files = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.tscn'),
  );
  const losses: number[] = [];
  for (const file of files) {
    const imported = await importFile(join(CORPUS, file));
    expect(Object.values(await particlesAt(imported, 0.1)).flat(), file).not.toHaveLength(0);
    if (!readFileSync(join(CORPUS, file), 'utf8').includes('type="ShaderMaterial"'))
      losses.push(imported.losses.length);
  }
  expect(losses.filter((count) => count === 0).length / losses.length).toBeGreaterThanOrEqual(0.8);
}, 120_000);
