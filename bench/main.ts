import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { FEWEST_INSTANCES } from './battle/on-cpu.js';
import { FEWEST_CHECKABLE } from './gpu/contender.js';
import { BASELINE } from './harness/baseline.js';
import { buildProbes } from './harness/build-probes.js';
import { drawChart } from './harness/chart.js';
import { describeSetting } from './harness/setting.js';
import { installPeers } from './harness/peers.js';
import { stopProbes } from './harness/probe.js';
import { formatFigures, formatSetting, formatTally } from './harness/report.js';
import type { Figure, Suite, SuiteOptions } from './harness/suite.js';
import { bake } from './suites/bake.js';
import { battle, BATTLE_ROWS } from './suites/battle.js';
import { births } from './suites/births.js';
import { choreography } from './suites/choreography.js';
import { copies } from './suites/copies.js';
import { cpu } from './suites/cpu.js';
import { dawn } from './suites/dawn.js';
import { editor } from './suites/editor.js';
import { features } from './suites/features.js';
import { ground } from './suites/ground.js';
import { fieldBaking } from './suites/field-baking.js';
import { gpu } from './suites/gpu.js';
import { hosts } from './suites/hosts.js';
import { imports } from './suites/imports.js';
import { latency } from './suites/latency.js';
import { lights } from './suites/lights.js';
import { links } from './suites/links.js';
import { memory } from './suites/memory.js';
import { raster } from './suites/raster.js';
import { scaling } from './suites/scaling.js';
import { size } from './suites/size.js';
import { terminal } from './suites/terminal.js';

const suites: Record<string, Suite> = {
  battle,
  cpu,
  features,
  ground,
  lights,
  births,
  choreography,
  memory,
  latency,
  scaling,
  terminal,
  raster,
  bake,
  'field-baking': fieldBaking,
  imports,
  size,
  gpu,
  hosts,
  copies,
  links,
  editor,
  dawn,
};
const usual = Object.keys(suites).filter((name) => !suites[name].onRequest);

interface Flags extends Omit<SuiteOptions, 'note'> {
  json?: string;
  chart?: string;
}

async function run(names: string[], { json, chart, ...options }: Flags): Promise<void> {
  if (chart && names.length > 0 && !names.includes('cpu'))
    throw new Error('--chart draws the suite cpu, so name that too.');
  installPeers();
  await buildProbes();
  const setting = describeSetting(options.rounds);
  console.log(formatSetting(setting));

  const results: Record<string, Figure[]> = {};
  const notes: Record<string, string[]> = {};
  for (const name of names.length > 0 ? names : usual) {
    console.log(`\n${name}: ${suites[name].description}`);
    const note = (text: string) => {
      (notes[name] ??= []).push(text);
      console.log(`  ${text}`);
    };
    results[name] = await suites[name].run({ ...options, note }).finally(stopProbes);
    console.log(formatFigures(results[name]));
  }
  console.log(`\n${formatTally(Object.values(results).flat())}`);
  if (json) await writeFile(json, JSON.stringify({ ...setting, notes, suites: results }, null, 2) + '\n');
  if (chart) {
    const costs = results.cpu.filter(({ unit }) => unit === 'ns a particle');
    await writeFile(
      chart,
      drawChart('Nanoseconds a particle for a frame of the fountain (less is better)', costs),
    );
  }
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

function parseParticles(text: string): number[] {
  const counts = text.split(',').map(parseCount);
  if (counts.some((count) => count < FEWEST_CHECKABLE))
    throw new InvalidArgumentError(
      `Give ${FEWEST_CHECKABLE} or more: fewer cannot be checked by their means.`,
    );
  return counts;
}

function parseInstances(text: string): number {
  if (parseCount(text) < FEWEST_INSTANCES)
    throw new InvalidArgumentError(`Give ${FEWEST_INSTANCES} or more: fewer would leave an effect out.`);
  return Number(text);
}

const rowNames = Object.keys(BATTLE_ROWS);

function parseRows(text: string): string[] {
  const rows = text.split(',');
  if (!rows.every((row) => rowNames.includes(row)))
    throw new InvalidArgumentError(`Choose among ${rowNames.join(', ')}.`);
  return rows;
}

await new Command('npm run bench --')
  .description('Measures the built package. A missed target is reported; only a broken run fails.')
  .addArgument(
    new Argument('[suite...]', `the suites to run (default: ${usual.join(', ')})`).choices(
      Object.keys(suites),
    ),
  )
  .option('--rounds <count>', 'samples behind each median', parseCount, 15)
  .option('--particles <counts>', 'particles alive in gpu and dawn, such as 100000,1000000', parseParticles)
  .option('--instances <count>', 'instances in the battle (default: 1000)', parseInstances)
  .option('--rows <names>', `rows of the battle (default: ${rowNames.join()})`, parseRows)
  .option('--baseline <folder>', `a built checkout of commit ${BASELINE}, to save building it`, (path) =>
    resolve(path),
  )
  .option('--json <file>', 'also write the report as JSON')
  .option('--chart <file>', 'also draw the costs of the suite cpu as an SVG')
  .action(run)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
