import type { FrameWriterName } from '../contenders/frame-writers.js';
import { startProbe } from '../harness/probe.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, atMost, figure, ratio, under, type Suite } from '../harness/suite.js';
import type { TerminalProbe } from '../probes/terminal.js';

const names: FrameWriterName[] = ['Iskra', 'Repaint by strings'];

/** Bytes a frame. Hundreds of cells change in a frame and a string takes 16 at least, so this allows none a cell. */
const MOST_GARBAGE = 1000;

export const terminal: Suite = {
  description: 'writing a frame of 200 flames on a 200 x 60 screen, at 60 Hz in 24-bit colour',

  async run({ rounds }) {
    const probes = names.map((name) => startProbe<TerminalProbe>('terminal', name));
    await Promise.all(probes.map((probe, i) => probe.call('start', names[i])));
    const samples = await interleave(
      rounds,
      probes.map((probe) => () => probe.call('sample')),
    );
    const times = samples.map((series) => series.map(({ writeMs }) => writeMs));
    const sizes = samples.map((series) => series.map(({ bytes }) => bytes));
    const composing = samples[0].map(({ composeMs }) => composeMs);

    return [
      figure('Simulating and composing, for either', composing, 'ms a frame'),
      ...names.map((name, i) => figure(`${name}, time`, times[i], 'ms a frame')),
      ...names.map((name, i) => figure(`${name}, output`, sizes[i], 'bytes a frame')),
      figure(`${names[0]}, garbage`, [await probes[0].call('garbage')], 'bytes a frame', under(MOST_GARBAGE)),
      figure(`${names[1]}, garbage`, [await probes[1].call('garbage')], 'bytes a frame'),
      ratio('Speed against the repaint', times[1], times[0], atLeast(3)),
      ratio('Bytes against the repaint', sizes[0], sizes[1], atMost(0.25)),
    ];
  },
};
