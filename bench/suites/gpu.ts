import type { Workload } from '../contenders/contender.js';
import { openBrowser } from '../gpu/browser.js';
import { FEWEST_CHECKABLE, type Api } from '../gpu/contender.js';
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
import { interleave } from '../harness/rounds.js';
import { servePage } from '../harness/site.js';
import { atLeast, figure, ratio, type Figure, type Suite, type SuiteOptions } from '../harness/suite.js';

const ON_HARDWARE = [1_000_000];
const ON_SOFTWARE = [10_000];
/** How far apart the two engines' pictures may be in brightness. Their cones, noises and edges differ. */
const BRIGHTNESS_RATIO = 1.3;

export const gpu: Suite = {
  description: "beside Babylon's GPUParticleSystem in Chromium, at 512×512, until the GPU has finished",

  async run(options) {
    const site = await servePage('gpu');
    try {
      return [
        ...(await measure('WebGL2', site.url, options)),
        ...(await measure('WebGPU', site.url, options)),
      ];
    } finally {
      site.close();
    }
  },
};

async function measure(api: Api, url: string, { rounds, particles, note }: SuiteOptions): Promise<Figure[]> {
  const { adapter, version, starter, close } = await openBrowser(api, url);
  try {
    note(`${api} in Chromium ${version}: ${describeAdapter(adapter)}`);
    const counts = particles ?? (adapter.software ? ON_SOFTWARE : ON_HARDWARE);
    const [iskra, babylon] = [starter('Iskra'), starter('Babylon')];
    const figures: Figure[] = [];
    for (const alive of counts) {
      for (const { name, turbulent } of EFFECTS) {
        const label = `${name}, ${formatCount(alive)}`;
        figures.push(...(await compare(label, iskra, babylon, { alive, turbulent }, rounds)));
      }
    }
    figures.push(...(await hostFigures(iskra, Math.max(...counts), rounds)), ...(await callFigures(iskra)));
    return labelled(api, adapter, figures);
  } finally {
    await close();
  }
}

async function compare(
  label: string,
  iskra: StartProbe,
  babylon: StartProbe,
  workload: Workload,
  rounds: number,
): Promise<Figure[]> {
  // In a dense fountain light saturates, and brightness then tells its outline rather than the work done.
  if (workload.alive > FEWEST_CHECKABLE) {
    for (const probe of await startPair(iskra, babylon, { ...workload, alive: FEWEST_CHECKABLE }))
      probe.stop();
  }
  const probes = await startPair(iskra, babylon, workload);
  const figures: Figure[] = [];
  for (const [work, speedup] of [
    ['step', 2],
    ['frame', 1],
  ] as const) {
    const [ours, theirs] = await interleave(
      rounds,
      probes.map((probe) => () => probe.call('milliseconds', work)),
    );
    figures.push(
      figure(`${label}, ${work}, Iskra`, ours, 'ms'),
      figure(`${label}, ${work}, Babylon`, theirs, 'ms'),
      ratio(`${label}, ${work}, speed against Babylon`, theirs, ours, atLeast(speedup)),
    );
  }
  for (const probe of probes) probe.stop();
  return figures;
}

/** Starts both engines, and throws unless both play the fountain and, where it is sparse, draw it alike. */
async function startPair(iskra: StartProbe, babylon: StartProbe, workload: Workload): Promise<GpuProbe[]> {
  const probes = [await iskra(workload), await babylon(workload)];
  for (const probe of probes) await probe.call('check');
  const brightness = (await probes[0].call('brightness')) / (await probes[1].call('brightness'));
  if (workload.alive <= FEWEST_CHECKABLE && Math.max(brightness, 1 / brightness) > BRIGHTNESS_RATIO)
    throw new Error(`Iskra's picture is ${brightness.toFixed(2)} times as bright as Babylon's`);
  return probes;
}
