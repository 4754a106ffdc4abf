// The long run of test/reliability: npm run fuzz -- [--times N] [--effects N] [--seed N] [the start of a file's name…]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const FOLDER = 'test/reliability';
const ON_GPUS = 'random-gpus.browser.test.ts';
/** Effects for one browser. A crash costs no more than these, and its memory cannot pile up. */
const BATCH = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    times: { type: 'string', default: '20' },
    effects: { type: 'string', default: '400' },
    seed: { type: 'string', default: String(randomInt(2 ** 30)) },
  },
});
const [times, effects, seed] = ['times', 'effects', 'seed'].map((name) => {
  if (/^\d+$/.test(values[name])) return Number(values[name]);
  throw new Error(`--${name} takes a whole number, not "${values[name]}"`);
});
const starts = positionals.length ? positionals : [''];
const files = readdirSync(FOLDER).filter(
  (name) => name.endsWith('.test.ts') && starts.some((start) => name.startsWith(start)),
);
if (files.length === 0) throw new Error(`No test in ${FOLDER} starts with ${starts.join(' or ')}`);

function runTests(names, variables, ...flags) {
  const paths = names.map((name) => `${FOLDER}/${name}`);
  const { status } = spawnSync(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...flags, ...paths],
    {
      env: { ...process.env, ISKRA_FUZZ_TIMES: times, ISKRA_FUZZ_SEED: seed, ...variables },
      stdio: 'inherit',
    },
  );
  if (status !== 0) process.exitCode = 1;
}

/** Plays the effects of `count` seeds from `first` on, and gives each seed's status. */
function runBatch(first, count) {
  const folder = mkdtempSync(join(tmpdir(), 'iskra-fuzz-'));
  const report = join(folder, 'report.json');
  const variables = { ISKRA_FUZZ_SEED: first, ISKRA_FUZZ_EFFECTS: count };
  runTests([ON_GPUS], variables, '--reporter=verbose', '--reporter=json', `--outputFile.json=${report}`);
  const results = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [];
  rmSync(folder, { recursive: true });
  const tests = results.flatMap(({ assertionResults }) => assertionResults);
  return new Map(tests.map(({ title, status }) => [Number(/seed (\d+)/.exec(title)?.[1]), status]));
}

function runOnGpus() {
  const [passed, failed, unplayed] = [[], [], []];
  for (let done = 0; done < effects; done += BATCH) {
    const [first, count] = [seed + done, Math.min(BATCH, effects - done)];
    const statuses = runBatch(first, count);
    for (let each = first; each < first + count; each++)
      (({ passed, failed })[statuses.get(each)] ?? unplayed).push(each);
    console.log(`Of ${effects} effects, ${passed.length} have agreed and ${failed.length} have failed.`);
    if (failed.length) console.log(`Seeds that failed: ${failed.join(' ')}`);
    if (unplayed.length) console.log(`Seeds that a browser did not get to: ${unplayed.join(' ')}`);
  }
  if (failed.length)
    console.log(`To play one alone: npm run fuzz -- --effects 1 --seed ${failed[0]} random-gpus`);
}

const repeat = `To repeat this run: npm run fuzz -- --times ${times} --effects ${effects} --seed ${seed} ${positionals.join(' ')}`;
console.log(repeat);
const others = files.filter((name) => name !== ON_GPUS);
if (others.length) runTests(others, {});
if (files.includes(ON_GPUS)) runOnGpus();
console.log(repeat);
