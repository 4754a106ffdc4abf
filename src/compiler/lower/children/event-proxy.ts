import type { EmitterFile } from '../../schema/emitter.js';
import type { FromFile } from '../../schema/from.js';
import { Graph, Stage, type F32 } from '../../ir/graph.js';
import type { Context } from '../context.js';
import { upperBoundOf } from '../spawn/lifetime.js';
import { CyclicSchedule } from '../spawn/cyclic-schedule.js';

/** Well over `INSTANT`, so that a burst at the very end of the schedule still falls within the proxy's life. */
const MARGIN = 1e-4;

/**
 * How long the `spawn` of a child goes on after an event. 0 if all its births are at the event itself.
 * Reports a schedule that has no end.
 */
export function scheduleLength(child: Context, { on }: FromFile): number {
  const graph = new Graph();
  const spawn = new CyclicSchedule({ ...child, graph }, graph.input('u32', 'record', 0, Stage.birth));
  const { rate, perDistance, cycle, bursts = [] } = spawn.file;
  if (!rate && !perDistance && bursts.length === 0)
    spawn.refuse([], 'an emitter with "from" needs a "spawn" that makes births');
  if (on === 'follow') return 0;
  if (perDistance) spawn.refuse(['perDistance'], 'an event does not move, so this needs "on": "follow"');
  const latest = (seconds: F32): number => spawn.delay + Math.max(0, upperBoundOf(seconds, child.params));
  if (!rate && !cycle && bursts.every(({ every, repeats }) => !every || repeats)) {
    const last = spawn
      .allSeries()
      .reduce((most, { time, every = 0, repeats = 1 }) => Math.max(most, time + every * (repeats - 1)), 0);
    const length = latest(spawn.lag) + last;
    return length && length + MARGIN;
  }
  const length = latest(spawn.end ?? Infinity);
  if (length < Infinity) return length + MARGIN;
  if (cycle) spawn.refuse(['cycle'], 'outside "follow", this needs a number of "cycles"');
  else
    spawn.refuse([], 'outside "follow", a rate or a repeating burst needs a "duration" with an upper bound');
  return MARGIN;
}

/**
 * An event proxy is an invisible particle that stays for `lifetime` where an event happened. A sub-emitter that goes
 * on spawning after the event follows the proxy, so no back end has to store a parent's past events.
 */
export function eventProxyOf(from: FromFile, space: EmitterFile['space'], lifetime: number): EmitterFile {
  const { emitter, on, maxEvents } = from;
  return {
    from: { emitter, on, maxEvents },
    space,
    lifetime,
    spawn: { bursts: [{ count: 1 }] },
    draw: { type: 'none' },
  };
}
