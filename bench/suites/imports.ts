import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { packageFolder } from '../harness/paths.js';
import { interleave, quantile } from '../harness/rounds.js';
import { atMost, figure, type Figure, ratio, type Suite, under } from '../harness/suite.js';
import { type Files, godotScene, unityProject, unityScene } from '../imports/made-up.js';

const MAIN = join(packageFolder, 'dist/cli/main.js');
const CORPUS = join(packageFolder, '../shared/corpus');
/** A round takes about a minute. */
const MOST_ROUNDS = 3;

/** The seconds of the whole command, start-up and writing included. */
async function timeImport(file: string, ...flags: string[]): Promise<number> {
  const out = mkdtempSync(join(tmpdir(), 'iskra-import-'));
  try {
    const start = performance.now();
    await promisify(execFile)(process.execPath, [
      MAIN,
      'import',
      file,
      '-o',
      join(out, 'effect.json'),
      ...flags,
    ]);
    return (performance.now() - start) / 1000;
  } finally {
    rmSync(out, { recursive: true });
  }
}

async function measureCorpus(rounds: number, note: (text: string) => void): Promise<Figure[]> {
  if (!existsSync(CORPUS)) return (note('The corpus of real effects is absent.'), []);
  const files = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(unity|godot|quarks|babylon)\b.*\.(prefab|unity|tscn|json)$/.test(file))
    .filter((file) => /particle/i.test(readFileSync(join(CORPUS, file), 'utf8')))
    .sort();
  const times = await interleave(
    rounds,
    files.map(
      (file) => () => timeImport(join(CORPUS, file), '--root', join(CORPUS, ...file.split(/[/\\]/, 2))),
    ),
  );
  const medians = times.map((samples) => quantile(samples, 0.5));
  return [
    ...files.map((file, i) =>
      figure(`${file.split(/[/\\]/, 1)}, ${basename(file)}`, times[i], 's', under(2)),
    ),
    figure(`The median of these ${files.length}`, medians, 's'),
  ];
}

/** The first of the files is imported. With `--strict` it fails unless all that it names is found. */
async function measureGrowth(
  rounds: number,
  labelOf: (size: number) => string,
  size: number,
  make: (size: number) => Files,
): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'iskra-scenes-'));
  try {
    const sizes = [size / 10, size];
    const sources = sizes.map((each) => {
      const paths = Object.entries(make(each)).map(([name, contents]) => {
        const path = join(folder, `${each}`, name);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, contents);
        return path;
      });
      return () => timeImport(paths[0], '--strict');
    });
    const [small, large] = await interleave(rounds, sources);
    return [
      figure(labelOf(sizes[0]), small, 's', under(2)),
      figure(labelOf(size), large, 's'),
      ratio(`${labelOf(size)}, against a tenth`, large, small, atMost(10)),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const imports: Suite = {
  description: '`iskra import` of each 3D effect of the corpus, of large scenes, and within a large project',

  async run({ rounds, note }) {
    rounds = Math.min(rounds, MOST_ROUNDS);
    return [
      ...(await measureCorpus(rounds, note)),
      ...(await measureGrowth(rounds, (size) => `A Unity scene of ${size} MB`, 50, unityScene)),
      ...(await measureGrowth(rounds, (size) => `A Godot scene of ${size} MB`, 50, godotScene)),
      ...(await measureGrowth(rounds, (size) => `A Unity project of ${size} files`, 20_000, unityProject)),
    ];
  },
};
