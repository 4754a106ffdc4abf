import { writeFile } from 'node:fs/promises';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { buildProbes } from './harness/build-probes.js';
import { describeSetting } from './harness/setting.js';
import { installPeers } from './harness/peers.js';
import { stopProbes } from './harness/probe.js';
import { formatFigures, formatSetting, formatTally } from './harness/report.js';
import type { Figure, Suite } from './harness/suite.js';
import { cpu } from './suites/cpu.js';
import { latency } from './suites/latency.js';
import { memory } from './suites/memory.js';
import { terminal } from './suites/terminal.js';

const suites: Record<string, Suite> = { cpu, memory, latency, terminal };

async function run(names: string[], { rounds, json }: { rounds: number; json?: string }): Promise<void> {
  installPeers();
  await buildProbes();
  const setting = describeSetting(rounds);
  console.log(formatSetting(setting));

  const results: Record<string, Figure[]> = {};
  for (const name of names.length > 0 ? names : Object.keys(suites)) {
    console.log(`\n${name}: ${suites[name].description}`);
    results[name] = await suites[name].run({ rounds }).finally(stopProbes);
    console.log(formatFigures(results[name]));
  }
  console.log(`\n${formatTally(Object.values(results).flat())}`);
  if (json) await writeFile(json, JSON.stringify({ ...setting, suites: results }, null, 2) + '\n');
}

function parseRounds(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

await new Command('npm run bench --')
  .description('Measures the built package. A missed target is reported; only a broken run fails.')
  .addArgument(new Argument('[suite...]', 'the suites to run, all if none').choices(Object.keys(suites)))
  .option('--rounds <count>', 'samples behind each median', parseRounds, 15)
  .option('--json <file>', 'also write the report as JSON')
  .action(run)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
