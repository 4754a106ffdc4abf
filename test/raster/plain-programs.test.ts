import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLAIN_PROGRAMS_PATH, plainProgramsText } from '../../scripts/plain-programs.js';

test('the programs for batches made by hand are those of the compiler: else run `npm run docs`', async () => {
  const stored = readFileSync(new URL(`../../${PLAIN_PROGRAMS_PATH}`, import.meta.url), 'utf8');
  expect(stored === (await plainProgramsText())).toBe(true);
});
