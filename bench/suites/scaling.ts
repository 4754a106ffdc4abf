import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { atMost, figure, ratio, under, type Figure, type Suite } from '../harness/suite.js';
import type { ScalingProbe } from '../probes/scaling.js';
import { GROWTHS } from '../scaling/growths.js';
import { FLOODS, LIMITS } from '../scaling/limits.js';

const MB = 2 ** 20;
/** Ten, with room for caches and the collector. The square would be a hundred. */
const ABOUT_TEN = atMost(15);
/** A round takes most of a minute. */
const MOST_ROUNDS = 5;

export const scaling: Suite = {
  description: 'opening ten times as much of each thing, and refusing what is over a limit',
  onRequest: true,

  async run(options) {
    const rounds = Math.min(options.rounds, MOST_ROUNDS);
    options.note(`Each figure is the median of ${rounds}.`);
    const probe = startProbe<ScalingProbe>('scaling');
    const figures: Figure[] = [];
    const compare = async (label: string, open: (times: number) => Promise<number>): Promise<void> => {
      await open(1);
      const [usual, tenfold] = await interleave(rounds, [() => open(1), () => open(10)]);
      figures.push(
        figure(label, tenfold, 'ms'),
        ratio(`${label}, against a tenth`, tenfold, usual, ABOUT_TEN),
      );
    };

    for (const name of Object.keys(LIMITS)) {
      const [samples] = await interleave(rounds, [() => probe.call('overLimit', name)]);
      figures.push(figure(`refuse too many: ${name}`, samples, 'ms', under(1000)));
    }
    for (const [name, { usual }] of Object.entries(GROWTHS))
      await compare(`${(10 * usual).toLocaleString('en')} ${name}`, (times) =>
        probe.call('grown', name, times),
      );
    for (const name of Object.keys(FLOODS))
      await compare(`30 MB of ${name}`, (times) => probe.call('flooded', name, times * 3 * MB));
    return figures;
  },
};
