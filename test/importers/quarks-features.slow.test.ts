import { expect, it } from 'vitest';
import { FEATURES } from './quarks-features.js';
import { differencesFromQuarks, importOf } from './quarks-original.js';

it.for(Object.keys(FEATURES))('%s plays as in three.quarks', async (name) => {
  const [make, { losses = [], ...options } = {}] = FEATURES[name];
  const file = make();
  const imported = await importOf(file);
  expect(imported.losses.map(({ key }) => key.replace(/.*\.ps\./, ''))).toEqual(losses);
  const faults = await differencesFromQuarks(file, imported, options);
  expect(faults, faults.join('\n')).toEqual([]);
});
