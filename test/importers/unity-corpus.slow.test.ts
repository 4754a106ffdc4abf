import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { importFile } from '../../src/cli/import/import-file.js';
import { played } from './unity-files.js';

const CORPUS = fileURLToPath(new URL('../../../shared/corpus/unity', import.meta.url));
const files = existsSync(CORPUS)
  ? readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.(prefab|unity)$/.test(file),
    )
  : [];

describe('Unity files by other people', () => {
  if (files.length === 0) it.skip('skipped: the corpus is absent', () => {});
  it.each(files)('%s plays, and loses only files that the corpus lacks', async (file) => {
    const result = await importFile(join(CORPUS, file), { root: CORPUS });
    expect(result.losses.filter(({ reason }) => !reason.includes('no .meta file has'))).toEqual([]);
    const moments = await Promise.all([0.1, 1.5].map((seconds) => played(result, seconds)));
    expect(moments.flatMap(Object.values).flat()).not.toHaveLength(0);
  });
});
