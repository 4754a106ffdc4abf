import type { Workload } from '../contenders/contender.js';
import type { ContenderName } from '../contenders/index.js';
import { BASELINE, buildBaseline, entryOf } from '../harness/baseline.js';
import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, atMost, figure, ratio, type Figure, type Suite } from '../harness/suite.js';
import type { FramesProbe } from '../probes/frames.js';

const alive = 100_000;

const entries: [label: string, contender: ContenderName, workload: Workload][] = [
  ['Iskra WASM', 'Iskra WASM', { alive }],
  ['Iskra interpreter', 'Iskra interpreter', { alive }],
  ['Babylon', 'Babylon', { alive }],
  ['three.quarks', 'three.quarks', { alive }],
  ['Typed-array loop', 'Typed-array loop', { alive }],
  ['Iskra WASM, turbulent', 'Iskra WASM', { alive, turbulent: true }],
  ['Babylon, noise texture', 'Babylon', { alive, turbulent: true }],
  ['Iskra WASM, 1,000 instances', 'Iskra WASM', { alive, instances: 1000 }],
  ['Iskra WASM, 1,000,000 alive', 'Iskra WASM', { alive: 1_000_000 }],
];

async function startSampler(
  label: string,
  contender: ContenderName,
  workload: Workload,
  env?: NodeJS.ProcessEnv,
) {
  const probe = startProbe<FramesProbe>('frames', label, env);
  await probe.call('start', contender, workload);
  return () => probe.call('nanosecondsPerParticle');
}

/** The two take turns by themselves, so that each pair of samples lies close in time. */
async function compareWithBaseline(entry: string, rounds: number): Promise<Figure> {
  const [now, then] = await interleave(rounds, [
    await startSampler('Iskra WASM', 'Iskra WASM', { alive }),
    await startSampler(`commit ${BASELINE}`, 'Iskra baseline', { alive }, { ISKRA_BASELINE: entry }),
  ]);
  return ratio(`Cost against commit ${BASELINE}`, now, then, atMost(1));
}

export const cpu: Suite = {
  description: 'a step of the fountain and its instance buffer, with 100,000 alive',

  async run({ rounds, note, baseline = buildBaseline() }) {
    if (!baseline) note(`Commit ${BASELINE} is not in this clone, so nothing is compared with it.`);
    const costs = await interleave(rounds, await Promise.all(entries.map((entry) => startSampler(...entry))));
    const [wasm, interpreter, babylon, quarks, loop, turbulent, babylonNoise, instances, million] = costs;

    return [
      ...entries.map(([label], entry) => figure(label, costs[entry], 'ns a particle')),
      ratio('Speed against Babylon', babylon, wasm, atLeast(40), atLeast(100)),
      ratio('Speed against three.quarks', quarks, wasm),
      ratio('Speed against the typed-array loop', loop, wasm, atLeast(2)),
      ratio('Speed against the interpreter', interpreter, wasm),
      ratio('Turbulent speed against Babylon', babylonNoise, turbulent, atLeast(30)),
      ratio('Cost over 1,000 instances', instances, wasm, atMost(1.5)),
      ratio('Cost a particle with 1,000,000 alive', million, wasm, atMost(2)),
      ...(baseline ? [await compareWithBaseline(entryOf(baseline), rounds)] : []),
    ];
  },
};
