import { swiftShaderVariables } from '../../src/cli/simulate/swiftshader.js';
import type { Adapter } from '../gpu/adapter.js';
import {
  callFigures,
  describeAdapter,
  EFFECTS,
  formatCount,
  hostFigures,
  labelled,
  type GpuProbe,
  type StartProbe,
} from '../gpu/figures.js';
import { installDawn } from '../harness/peers.js';
import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { figure, type Figure, type Suite } from '../harness/suite.js';
import type { DawnProbe } from '../probes/dawn.js';

const ON_HARDWARE = [1_000_000, 10_000_000];
const ON_SOFTWARE = [10_000, 50_000];

export const dawn: Suite = {
  description: 'WebGPU in plain Node, at 512×512, until the GPU has finished',
  onRequest: true,

  async run({ rounds, particles, note }) {
    const version = installDawn();
    const { adapter, env } = await findAdapter();
    note(`Dawn from webgpu ${version}: ${describeAdapter(adapter)}`);
    const start: StartProbe = async (workload) => {
      const probe = startProbe<DawnProbe>('dawn', `Dawn with ${formatCount(workload.alive)} alive`, env);
      await probe.call('start', workload);
      return probe;
    };

    const counts = particles ?? (adapter.software ? ON_SOFTWARE : ON_HARDWARE);
    const figures: Figure[] = [];
    for (const alive of counts) {
      for (const { name, turbulent } of EFFECTS) {
        figures.push(
          ...(await time(`${name}, ${formatCount(alive)}`, await start({ alive, turbulent }), rounds)),
        );
      }
    }
    figures.push(...(await hostFigures(start, Math.max(...counts), rounds)), ...(await callFigures(start)));
    return labelled('Dawn', adapter, figures);
  },
};

async function time(label: string, probe: GpuProbe, rounds: number): Promise<Figure[]> {
  await probe.call('check');
  await probe.call('brightness');
  const works = (['step', 'frame'] as const).map((work) => () => probe.call('milliseconds', work));
  const [steps, frames] = await interleave(rounds, works);
  probe.stop();
  return [figure(`${label}, step`, steps, 'ms'), figure(`${label}, frame`, frames, 'ms')];
}

/** The machine's own adapter. Only where it has none, and no driver is named, Chromium's software one. */
async function findAdapter(): Promise<{ adapter: Adapter; env: NodeJS.ProcessEnv }> {
  const ask = (env: NodeJS.ProcessEnv): Promise<Adapter | null> => {
    const probe = startProbe<DawnProbe>('dawn', 'Dawn', env);
    return probe.call('adapter').finally(probe.stop);
  };
  const own = await ask({});
  if (own) return { adapter: own, env: {} };
  const env = swiftShaderVariables();
  const adapter = await ask(env);
  if (!adapter) throw new Error("Dawn finds no adapter, not even Chromium's SwiftShader");
  return { adapter, env };
}
