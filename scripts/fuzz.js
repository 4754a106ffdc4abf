// The long run of test/reliability: npm run fuzz -- [--times N] [--seed N] [the start of a file's name…]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    times: { type: 'string', default: '20' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
  },
});
const files = (positionals.length ? positionals : ['']).map((name) => `test/reliability/${name}`);
const env = { ...process.env, ISKRA_FUZZ_TIMES: values.times, ISKRA_FUZZ_SEED: values.seed };
const repeat = `To repeat this run: npm run fuzz -- --times ${values.times} --seed ${values.seed}`;
console.log(repeat);
const { status } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...files], {
  env,
  stdio: 'inherit',
});
console.log(repeat);
process.exitCode = status ?? 1;
