import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, inject, it } from 'vitest';
import { FEATURES } from './quarks-features.js';
import { differencesFromQuarks, importOf, lossesOf } from './quarks-original.js';

const CORPUS = fileURLToPath(new URL('../../../shared/corpus/quarks', import.meta.url));
const QUICK = ['cone', 'start curves', 'ForceOverLife in local space', 'sub-emitter along the velocity'];

it.for(inject('isThorough') ? Object.keys(FEATURES) : QUICK)('%s plays as in three.quarks', async (name) => {
  const [make, { losses = [], ...options } = {}] = FEATURES[name];
  const file = make();
  const imported = await importOf(file);
  expect(lossesOf(imported)).toEqual(losses);
  const faults = await differencesFromQuarks(file, imported, options);
  expect(faults, faults.join('\n')).toEqual([]);
});

it("plays other people's effects as three.quarks does, with no loss", async ({ skip }) => {
  skip(!existsSync(CORPUS), 'the corpus of real effects is absent');
  const names = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.json'),
  );
  expect(names).not.toHaveLength(0);
  for (const name of names) {
    const file = JSON.parse(readFileSync(join(CORPUS, name), 'utf8'));
    const imported = await importOf(file);
    expect(imported.losses).toEqual([]);
    expect(await differencesFromQuarks(file, imported, { times: [0.3, 0.8, 1.4, 2.5], runs: 8 })).toEqual([]);
  }
});
