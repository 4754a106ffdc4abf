import type { Scene } from '../features/scene.js';
import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, figure, ratio, type Figure, type Suite } from '../harness/suite.js';
import type { FeaturesProbe } from '../probes/features.js';

const SCENES: Record<Scene, string> = {
  children: '15,000 bouncing sparks and 20,000 children',
  'scattered children': 'The same, with random lifetimes',
  trails: '3,000 bouncing sparks with trails of 16 points',
};

export const features: Suite = {
  description: 'a frame with children, a collider and trails, beside three.quarks',

  async run({ rounds }) {
    const figures: Figure[] = [];
    for (const [scene, label] of Object.entries(SCENES) as [Scene, string][]) {
      const engines = ['iskra', 'quarks'] as const;
      const probes = engines.map((engine) => startProbe<FeaturesProbe>('features', engine));
      const [ours, theirs] = await Promise.all(
        probes.map((probe, i) => probe.call('start', engines[i], scene)),
      );
      // With no floor they would differ by more than a unit.
      if (Math.abs(ours - theirs) > 0.05) throw new Error(`the mean heights differ: ${ours} and ${theirs}`);
      const [iskra, quarks] = await interleave(
        rounds,
        probes.map((probe) => () => probe.call('millisecondsPerFrame')),
      );
      figures.push(
        figure(`${label}: Iskra`, iskra, 'ms a frame'),
        figure(`${label}: three.quarks`, quarks, 'ms a frame'),
        ratio(`Speed with ${scene}`, quarks, iskra, atLeast(20)),
      );
    }
    return figures;
  },
};
