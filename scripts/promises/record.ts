// `npm run promises`: records what is new in the public surface, and the results of new fixtures.
import { readFileSync, writeFileSync } from 'node:fs';
import { FIXTURES, recordNewFixtures } from './fixtures.js';
import { extend, linesOf } from './snapshot.js';
import { publicSurface, SNAPSHOT } from './surface.js';

try {
  const before = readFileSync(SNAPSHOT, 'utf8');
  const after = extend(before, await publicSurface(before));
  writeFileSync(SNAPSHOT, after);
  console.log(`${SNAPSHOT}: ${linesOf(after).length - linesOf(before).length} new lines`);
  for (const path of await recordNewFixtures(FIXTURES)) console.log(`${path}: results recorded`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
