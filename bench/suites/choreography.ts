import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { figure, ratio, type Suite } from '../harness/suite.js';
import type { ChoreographyProbe } from '../probes/choreography.js';

export const choreography: Suite = {
  description: 'A comet with a trail of 10,000 particles, scrolled back along its path',

  async run({ rounds }) {
    const probe = startProbe<ChoreographyProbe>('choreography', 'comet');
    await probe.call('start');
    const [early, late] = await interleave(
      rounds,
      [6, 3606].map((time) => () => probe.call('millisecondsPerSeekBack', time)),
    );
    return [
      figure('A seek back, after 6 s', early, 'ms'),
      figure('A seek back, after an hour', late, 'ms'),
      ratio('Cost of an hour of path', late, early),
    ];
  },
};
