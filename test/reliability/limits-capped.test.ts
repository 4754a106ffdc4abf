// Each limit, just under and just over, in a process whose heap is capped. The `scaling` benchmark has the times.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { FLOODS, LIMITS } from '../../bench/scaling/limits.js';
import { folderOf } from '../runtime/support.js';
import { isLongRun } from './effort.js';

const CHILD = fileURLToPath(new URL('limits-child.js', import.meta.url));
const MB = 2 ** 20;

interface Outcome {
  error?: string;
  /** By how much the process grew, typed arrays included. */
  megabytes: number;
}

/** A name that ends in `.json` is loaded, and any other is imported. */
function openAll(files: [name: string, text: string][], heapMegabytes: number): Outcome[] {
  const folder = folderOf(Object.fromEntries(files));
  const flags = ['--expose-gc', `--max-old-space-size=${heapMegabytes}`];
  const paths = files.map(([name]) => join(folder, name));
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, CHILD, ...paths], {
    encoding: 'utf8',
    timeout: isLongRun ? 600_000 : 55_000,
  });
  const lines = stdout.split('\n').filter(Boolean);
  expect(status, `${files[lines.length]?.[0]} ended the process: ${stderr}`).toBe(0);
  expect(lines).toHaveLength(files.length);
  return lines.map((line) => JSON.parse(line));
}

it('refuses what is just over each limit, with its figure and in little memory', () => {
  const limits = Object.entries(LIMITS);
  const outcomes = openAll(
    limits.map(([name, { file, most }]) => [`${name}.json`, file(most + 1)]),
    128,
  );
  limits.forEach(([name, { figure }], i) => {
    expect(outcomes[i].error, name).toMatch(new RegExp(`^EffectError: .*${name}.json.*\\b${figure}\\b`));
    expect(outcomes[i].megabytes, name).toBeLessThan(128);
  });
});

it('loads what is at each limit', () => {
  const limits = Object.entries(LIMITS).filter(([, { isHeavy }]) => isLongRun || !isHeavy);
  const outcomes = openAll(
    limits.map(([name, { file, most }]) => [`${name}.json`, file(most)]),
    256,
  );
  limits.forEach(([name], i) => expect(outcomes[i].error, name).toBeUndefined());
});

it('opens or refuses a large file that is all of one thing, in a heap of a few times its size', () => {
  const size = isLongRun ? 32 : 2;
  const floods = Object.entries(FLOODS);
  const outcomes = openAll(
    floods.map(([name, { file, isForeign }]) => [isForeign ? name : `${name}.json`, file(size * MB)]),
    32 + 20 * size,
  );
  floods.forEach(([name, { refusal }], i) => {
    if (refusal) expect(outcomes[i].error, name).toMatch(new RegExp(`^EffectError: .*${refusal}`));
    else expect(outcomes[i].error, name).toBeUndefined();
  });
});

it('refuses an emitter of more than 100,000 operations', () => {
  // Each term is a product and a sum that no other term shares.
  const effectOf = (operations: number) => {
    const sums = Array.from({ length: operations / 500 }, (_, i) =>
      Array.from({ length: 250 }, (_, j) => `age*${250 * i + j + 2}`).join('+'),
    );
    const size = { curve: sums.map((sum, i) => [i / sums.length, sum]) };
    return JSON.stringify({ version: 1, view: { height: 1 }, emitters: [{ size }] });
  };
  const [over] = openAll([['over.json', effectOf(100_000)]], 128);
  expect(over.error).toMatch(/^EffectError: .*emitters\[0\].*100,000/);
  // Each operation goes into several kernels.
  if (isLongRun) expect(openAll([['under.json', effectOf(97_000)]], 512)[0].error).toBeUndefined();
});
