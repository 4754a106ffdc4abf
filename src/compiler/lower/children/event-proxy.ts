import type { EmitterFile } from '../../schema/emitter.js';
import type { FromFile } from '../../schema/from.js';
import { Graph } from '../../ir/graph.js';
import type { Context } from '../context.js';
import { upperBoundOf } from '../spawn/lifetime.js';
import { spawnKeys } from '../spawn/schedule.js';

/** Well over `INSTANT`, so that a burst at the very end of the schedule still falls within the proxy's life. */
const MARGIN = 1e-4;

/**
 * How long the `spawn` of a child goes on after an event. 0 if all its births are at the event itself.
 * Reports a schedule that has no end.
 */
export function scheduleLength(child: Context, { on }: FromFile): number {
  const { spawn, bursts } = spawnKeys({ ...child, graph: new Graph() }, () => 0);
  const { rate, perDistance, duration, delay = 0 } = spawn.config;
  if (!rate && !perDistance && bursts.length === 0)
    spawn.refuse([], 'an emitter with "from" needs a "spawn" that makes births');
  if (on === 'follow') return 0;
  if (perDistance) spawn.refuse(['perDistance'], 'an event does not move, so this needs "on": "follow"');
  if (!rate && bursts.every(({ config }) => !config.every)) {
    const last = delay + bursts.reduce((latest, { config }) => Math.max(latest, config.time ?? 0), 0);
    return last && last + MARGIN;
  }
  const longest = duration === undefined ? Infinity : upperBoundOf(spawn.number('duration'), child.params);
  if (longest < Infinity) return delay + Math.max(0, longest) + MARGIN;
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
