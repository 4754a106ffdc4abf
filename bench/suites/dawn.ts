import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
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
/** Debian's Chromium brings a software Vulkan driver, and a loader for it. */
const CHROMIUM_FOLDER = '/usr/lib/chromium';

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
  const driver = join(CHROMIUM_FOLDER, 'vk_swiftshader_icd.json');
  const libraries = [process.env.LD_LIBRARY_PATH, CHROMIUM_FOLDER].filter(Boolean).join(delimiter);
  const fallBack = existsSync(driver) && !process.env.VK_ICD_FILENAMES;

  for (const env of fallBack ? [{}, { VK_ICD_FILENAMES: driver, LD_LIBRARY_PATH: libraries }] : [{}]) {
    const probe = startProbe<DawnProbe>('dawn', 'Dawn', env);
    const adapter = await probe.call('adapter').finally(probe.stop);
    if (adapter) return { adapter, env };
  }
  throw new Error(
    "Dawn finds no adapter: install the GPU's driver, or name a Vulkan driver in VK_ICD_FILENAMES",
  );
}
