import { signal } from '@preact/signals';
import { time } from '../../state.js';
import { lanes } from '../effect/facts.js';
import { revision, type Revision } from '../effect/load.js';
import { seekCost } from '../effect/seek-cost.js';
import { simulators } from './status.js';
import type { Version } from './version.js';

// The preview shares its thread with the forms and the text, so what stalls it stalls them.

/** The steps of the longest seek that is made unasked: a second or two on the CPU, and on a graphics card. */
export const LONGEST_SEEK = { slow: 50e6, fast: 2.5e9 };

/** The cost of a seek that is waiting for the user's consent. */
export const heldSeek = signal<number | undefined>(undefined);
/** The cost that the user has agreed to, until another effect is opened. */
export const allowedSeek = signal(0);

/** The cost of a seek to the playhead, if it is too much to take on unasked. */
export function excessiveCost(playing: Revision, version: Version, hasCard: boolean): number | undefined {
  // A slider may have lengthened the lives since the version was made.
  const presentLanes = playing === revision.peek() ? lanes.peek() : version.lanes;
  const cost = seekCost(version.compiled.plan, presentLanes, version.shares, time.peek());
  const isOnCard = hasCard && !simulators.peek().some((name) => name === 'wasm' || name === 'interpreter');
  return cost > Math.max(LONGEST_SEEK[isOnCard ? 'fast' : 'slow'], allowedSeek.peek()) ? cost : undefined;
}

/** With room to spare, so that the next edit or scrub does not ask again. */
export function allowSeek(): void {
  allowedSeek.value = 2 * (heldSeek.value ?? 0);
}

/** In localStorage from just before a page's first picture until it has settled. */
const MARK = `iskra.starting ${location.pathname}`;

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * The last page was killed while its preview started. The same effect may be open again, so the preview waits for the
 * user.
 */
export const isWithheld = signal(Boolean(withStorage((storage) => storage.getItem(MARK))));

/** Returns the function that marks the start as successful. A page that still gets its closing event has not frozen. */
export function markStart(): () => void {
  const unmark = (): void => {
    removeEventListener('pagehide', unmark);
    withStorage((storage) => storage.removeItem(MARK));
  };
  withStorage((storage) => storage.setItem(MARK, 'true'));
  addEventListener('pagehide', unmark);
  return unmark;
}
