import { openBrowser, type GpuBrowser } from '../gpu/browser.js';
import type { Api } from '../gpu/contender.js';
import { describeAdapter, formatCount, labelled } from '../gpu/figures.js';
import { startPageProbe } from '../harness/page-probe.js';
import type { Probe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { servePage } from '../harness/site.js';
import { atMost, figure, ratio, type Figure, type Suite } from '../harness/suite.js';
import { ALIVE, CUBES, type Engine } from '../hosts/scene.js';
import { traceSpans } from '../hosts/thread-time.js';
import type { Host, HostsPage } from '../pages/hosts.js';

const FRAMES_IN_A_ROUND = 4;
/** three.quarks does not run on WebGPU. */
const HOSTS: Record<Api, Host[]> = { WebGL2: ['three', 'three, tumbling cubes', 'Pixi'], WebGPU: ['Pixi'] };
const PEERS = { three: 'three.quarks', 'three, tumbling cubes': 'three.quarks', Pixi: 'ParticleContainer' };
/** How far apart two pictures may be in lit pixels. The engines' cones and filtering differ. */
const COVERAGE_RATIO = 1.5;

export const hosts: Suite = {
  description: `the main thread's time for a whole frame of three.js and PixiJS, with ${formatCount(ALIVE)} sprites or ${formatCount(CUBES)} cubes`,

  async run({ rounds, note }) {
    const site = await servePage('hosts');
    const figures: Figure[] = [];
    try {
      for (const api of ['WebGL2', 'WebGPU'] as const) {
        const opened = await openBrowser(api, site.url);
        note(`${api} in Chromium ${opened.version}: ${describeAdapter(opened.adapter)}`);
        try {
          for (const host of HOSTS[api])
            figures.push(
              ...labelled(api, opened.adapter, await compare(opened, site.url, host, api, rounds)),
            );
        } finally {
          await opened.close();
        }
      }
    } finally {
      site.close();
    }
    note('"Busy" is the thread\'s own processor time. "Elapsed" adds its waits, for the GPU or for a core.');
    return figures;
  },
};

async function compare(
  { browser }: GpuBrowser,
  url: string,
  host: Host,
  api: Api,
  rounds: number,
): Promise<Figure[]> {
  const engines: Engine[] = ['Iskra', 'peer', 'none'];
  const probes: Probe<HostsPage>[] = [];
  const lit: number[] = [];
  for (const engine of engines) {
    const probe = await startPageProbe<HostsPage>(browser, url, `${host} on ${api} with ${engine}`);
    probes.push(probe);
    lit.push(await probe.call('start', host, api, engine));
  }
  if (!(Math.max(lit[0] / lit[1], lit[1] / lit[0]) <= COVERAGE_RATIO))
    throw new Error(`in ${host}, Iskra lights ${lit[0]} pixels and ${PEERS[host]} ${lit[1]}`);

  let turn = 0;
  let labels: string[][] = [];
  const spanOf = await traceSpans(browser, async () => {
    const play = (probe: Probe<HostsPage>) => async () => {
      const label = `turn ${turn++}`;
      await probe.call('play', FRAMES_IN_A_ROUND, label);
      return label;
    };
    labels = await interleave(rounds, probes.map(play));
  });
  for (const probe of probes) probe.stop();

  const [ours, theirs, alone] = labels.map((turns) => turns.map((label) => spanOf(label).busy));
  const [ourElapsed, theirElapsed] = labels.map((turns) => turns.map((label) => spanOf(label).elapsed));
  return [
    figure(`${host}, empty scene, busy`, alone, 'ms'),
    figure(`${host}, Iskra, busy`, ours, 'ms'),
    figure(`${host}, ${PEERS[host]}, busy`, theirs, 'ms'),
    ratio(
      `${host}, Iskra against ${PEERS[host]}, busy`,
      ours,
      theirs,
      atMost(host === 'three, tumbling cubes' ? 0.05 : 0.1),
    ),
    figure(`${host}, Iskra, elapsed`, ourElapsed, 'ms'),
    figure(`${host}, ${PEERS[host]}, elapsed`, theirElapsed, 'ms'),
  ];
}
