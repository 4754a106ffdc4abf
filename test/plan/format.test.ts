// A compiled effect of the present format is played as it is, so a release that writes other plans needs a new one.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PLAN_FORMAT } from '../../src/plan/compiled-effect.js';
import { FIXTURES } from '../../scripts/promises/fixtures.js';
import { faultOfFormat, type Release } from './format-rule.js';
import { compileFile, EFFECT_PATHS } from './support.js';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

it('has a PLAN_FORMAT that tells these plans from those of the last release', async () => {
  const plans: Record<string, string> = {};
  for (const path of EFFECT_PATHS.filter((path) => path.startsWith(FIXTURES))) {
    const { plan, view } = await compileFile(path);
    plans[path.slice(FIXTURES.length + 1)] = createHash('sha256')
      .update(JSON.stringify([plan, view]))
      .digest('hex')
      .slice(0, 16);
  }
  const present = { version: readJson('package.json').version, format: PLAN_FORMAT, plans };
  expect(faultOfFormat(readJson('test/plan/last-release.json'), present)).toBeUndefined();
});

const released: Release = { version: '1.0.0', format: 3, plans: { 'a.json': 'old' } };

it.each([
  ['the same plans', {}, undefined],
  ['a new fixture', { plans: { 'a.json': 'old', 'b.json': 'new' } }, undefined],
  ['other plans in the next format', { format: 4, plans: { 'a.json': 'new' } }, undefined],
  ['other plans in the same format', { plans: { 'a.json': 'new' } }, /a\.json.*to 4/],
  ['an earlier format', { format: 2 }, /to 4/],
  ['a release that is not recorded', { version: '1.1.0', format: 4 }, /last-release\.json.*"1\.1\.0"/s],
])('judges %s', (_, change, fault) => {
  expect(faultOfFormat(released, { ...released, ...change })).toEqual(fault && expect.stringMatching(fault));
});
