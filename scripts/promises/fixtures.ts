import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EffectFile } from 'iskra';
import { parse } from 'jsonc-parser';
import { type Results, resultsOf } from './results.js';

export const FIXTURES = 'test/promises/effects';

/** The paths of a folder's effect files, and of those that have results but have gone. */
export function fixturesIn(folder: string): string[] {
  const names = readdirSync(folder).map((name) => name.replace(/\.results$/, ''));
  return [...new Set(names)].filter((name) => /\.jsonc?$/.test(name)).map((name) => join(folder, name));
}

export const readFixture = (path: string): EffectFile => parse(readFileSync(path, 'utf8'));

/** Today's results. They hold a digest of the file's content, so that an edit to it shows. */
export async function playFixture(path: string): Promise<Results> {
  const file = readFixture(path);
  const digest = createHash('sha256').update(JSON.stringify(file)).digest('hex').slice(0, 16);
  return new Map([['digest of the file', digest], ...(await resultsOf(path, file))]);
}

export function recordedResults(path: string): Results {
  if (!existsSync(`${path}.results`)) throw new Error(`${path} has no results yet: run "npm run promises"`);
  const rows = readFileSync(`${path}.results`, 'utf8').trimEnd().split('\n');
  return new Map(rows.map((row) => row.split('\t')).map(([label, json]) => [label, JSON.parse(json)]));
}

/** Records the fixtures that have no results, and gives their paths. */
export async function recordNewFixtures(folder: string): Promise<string[]> {
  const round = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(4)) : value);
  const paths = fixturesIn(folder).filter((path) => !existsSync(`${path}.results`));
  for (const path of paths) {
    const rows = [...(await playFixture(path))].map(
      ([label, value]) => `${label}\t${JSON.stringify(value, round)}\n`,
    );
    writeFileSync(`${path}.results`, rows.sort().join(''), { flag: 'wx' });
  }
  return paths;
}
