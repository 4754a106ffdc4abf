import type { Workload } from '../contenders/contender.js';
import type { Probe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { atMost, figure, ratio, type Figure } from '../harness/suite.js';
import type { Adapter } from './adapter.js';
import type { Measurements } from './measurements.js';

export type GpuProbe = Probe<Measurements>;
/** Gives a probe whose contender has reached its steady state. */
export type StartProbe = (workload: Workload) => Promise<GpuProbe>;

export const { format: formatCount } = new Intl.NumberFormat('en');

export const EFFECTS = [
  { name: 'fountain', turbulent: false },
  { name: 'turbulent', turbulent: true },
];

export function describeAdapter({ name, software }: Adapter): string {
  return software ? `${name}. A SOFTWARE adapter: its times say little about a real GPU.` : name;
}

/** Each name says where it was measured, so that no figure is quoted without it. */
export function labelled(api: string, { software }: Adapter, figures: Figure[]): Figure[] {
  return figures.map((figure) => ({
    ...figure,
    name: `${api}${software ? ' (software)' : ''}: ${figure.name}`,
  }));
}

export async function hostFigures(start: StartProbe, alive: number, rounds: number): Promise<Figure[]> {
  const counts = [Math.ceil(alive / 100), alive];
  const probes: GpuProbe[] = [];
  // With turbulence a frame has every kind of pass.
  for (const alive of counts) probes.push(await start({ alive, turbulent: true }));
  const [few, many] = await interleave(
    rounds,
    probes.map((probe) => () => probe.call('hostMilliseconds')),
  );
  for (const probe of probes) probe.stop();
  return [
    figure(`Iskra's main thread, ${formatCount(counts[0])} alive`, few, 'ms a frame'),
    figure(`Iskra's main thread, ${formatCount(counts[1])} alive`, many, 'ms a frame'),
    ratio('main thread with 100 times the particles', many, few, atMost(2)),
  ];
}

export async function callFigures(start: StartProbe): Promise<Figure[]> {
  const probe = await start({ alive: 10_000, instances: 1000, turbulent: true });
  await probe.call('brightness');
  const { step, draw } = await probe.call('calls');
  probe.stop();
  return [
    figure('1,000 instances, drawing', [draw.draws], 'draw calls', atMost(1)),
    figure('1,000 instances, before drawing', [draw.dispatches], 'dispatches'),
    figure('1,000 instances, births and step', [step], 'passes'),
  ];
}
