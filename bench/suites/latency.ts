import type { Workload } from '../contenders/contender.js';
import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, atMost, figure, ratio, under, type Figure, type Suite } from '../harness/suite.js';
import type { LoadProbe, PresetName } from '../probes/load.js';
import type { SeekProbe } from '../probes/seek.js';

const WARM_UP_ROUNDS = 2;

export const latency: Suite = {
  description: 'loading each preset, the largest also compiled, and seeking with 100,000 alive',

  run: async ({ rounds }) => [
    ...(await measureLoads(rounds)),
    ...(await measureCompiledLoads(rounds)),
    ...(await measureSeeks(rounds, 'fountain', { alive: 100_000 })),
    ...(await measureSeeks(rounds, 'turbulent fountain', { alive: 100_000, turbulent: true })),
  ],
};

async function measureLoads(rounds: number): Promise<Figure[]> {
  const probe = startProbe<LoadProbe>('load');
  const names = await probe.call('presetNames');
  const warmLoads = names.map((name) => () => probe.call('millisecondsToLoad', name));
  await interleave(WARM_UP_ROUNDS, warmLoads);
  const warm = await interleave(rounds, warmLoads);
  probe.stop();

  const firstLoads = names.map((name) => () => loadInFreshProcess(name));
  const first = await interleave(rounds, firstLoads);
  return names.flatMap((name, preset) => [
    figure(`load ${name}, first in a process`, first[preset], 'ms', under(50)),
    figure(`load ${name}, warm`, warm[preset], 'ms', under(50)),
  ]);
}

function loadInFreshProcess(name: PresetName): Promise<number> {
  const probe = startProbe<LoadProbe>('load', `load ${name}`);
  return probe.call('millisecondsToLoad', name).finally(probe.stop);
}

/** A first load pays for the modules that it imports. With the compiler's at hand, only the work is left to save. */
async function measureCompiledLoads(rounds: number): Promise<Figure[]> {
  const lister = startProbe<LoadProbe>('load');
  const { name, compiled } = await lister.call('largestCompiled').finally(lister.stop);
  const inFreshProcess = (effect: PresetName | object, hasCompiler: boolean) => async () => {
    const probe = startProbe<LoadProbe>('load', `load ${name}`);
    if (hasCompiler) await probe.call('importCompiler');
    return probe.call('millisecondsToLoad', effect).finally(probe.stop);
  };
  const [ahead, source, sourceWithCompiler] = await interleave(rounds, [
    inFreshProcess(compiled, false),
    inFreshProcess(name, false),
    inFreshProcess(name, true),
  ]);
  return [
    figure(`load ${name} compiled, first in a process`, ahead, 'ms'),
    ratio(`Speed of that against its source`, source, ahead, atLeast(4)),
    ratio(`The same, with the compiler imported already`, sourceWithCompiler, ahead),
  ];
}

async function measureSeeks(rounds: number, label: string, workload: Workload): Promise<Figure[]> {
  const probe = startProbe<SeekProbe>('seek', `seek ${label}`);
  await probe.call('start', workload);
  const seeks = [3, 3600].map((time) => () => probe.call('millisecondsToSeek', time));
  await interleave(WARM_UP_ROUNDS, seeks);
  const [near, far] = await interleave(rounds, seeks);
  probe.stop();
  return [
    figure(`seek(3), ${label}`, near, 'ms'),
    figure(`seek(3600), ${label}`, far, 'ms'),
    ratio(`seek(3600) against seek(3), ${label}`, far, near, atMost(2)),
  ];
}
