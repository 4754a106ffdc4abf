import { againstBaseline, againstQuarks, cuts, garbage, type Row } from '../battle/on-cpu.js';
import { onGpu } from '../battle/on-gpu.js';
import { formatCount } from '../gpu/figures.js';
import { BASELINE, buildBaseline, entryOf } from '../harness/baseline.js';
import { stopProbes } from '../harness/probe.js';
import { processor } from '../harness/setting.js';
import type { Figure, Suite } from '../harness/suite.js';

export const BATTLE_ROWS: Record<string, Row> = {
  drawn: againstBaseline(false),
  culled: againstBaseline(true),
  cuts,
  garbage,
  quarks: againstQuarks,
  webgl2: onGpu('WebGL2'),
  webgpu: onGpu('WebGPU'),
};

export const battle: Suite = {
  description: 'a frame of many real effects, each moved and set, with nine tenths of them off screen',

  async run(options) {
    const { instances: count = 1000, rows = Object.keys(BATTLE_ROWS), note } = options;
    const baseline = options.baseline ?? buildBaseline();
    if (!baseline) {
      note(`Commit ${BASELINE} is not in this clone, and the battle needs its presets.`);
      return [];
    }
    const { campfire, explosion, sparks, fireworks } = await import(entryOf(baseline, 'presets'));
    const setup = { presets: { campfire, explosion, sparks, fireworks }, count };
    note(`${formatCount(count)} instances, and ${count / 10} one-shots a second`);
    const figures: Figure[] = [];
    for (const row of rows)
      figures.push(...(await BATTLE_ROWS[row]({ ...options, setup, baseline }).finally(stopProbes)));
    return figures.map((figure) => ({ ...figure, name: `${figure.name} (${processor})` }));
  },
};
