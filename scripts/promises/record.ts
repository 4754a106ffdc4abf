// `npm run promises`: records the results of each effect fixture that has none.
import { FIXTURES, recordNewFixtures } from './fixtures.js';

const paths = await recordNewFixtures(FIXTURES);
for (const path of paths) console.log(`${path}: results recorded`);
if (paths.length === 0)
  console.log('Every fixture has results. To record one again, delete its .results file.');
