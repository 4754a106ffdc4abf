import { tickAt } from '../../math/time.js';

/** How far a back end has played one root emitter with its descendants. */
export class Cursor {
  /** Entries from this position on are still to be played, and births only up to `to`. */
  from = 0;
  to = Infinity;
  /** By when the root's particles in the back end are dead, and how much longer their descendants may live. */
  lastDeath = -Infinity;
  afterlife = 0;
  /** The first tick that they have yet to begin. */
  openTick = 0;
  /** Births that are over by then are left out. */
  deadBefore = -Infinity;
  /** The position of the first births that were played, how many were, and how many of those found no room. */
  firstPlayed = Infinity;
  played = 0;
  refused = 0;
  /** Births wait for the next `flush`. */
  hasQueued = false;
  /** The back end may leave out the children that would be gone by now, and has done so. It then counts none. */
  mayAbridge = false;
  isAbridged = false;

  constructor(
    readonly emitter: number,
    readonly isFamily: boolean,
    readonly isStepped: boolean,
  ) {}

  get lastTick(): number {
    return tickAt(this.lastDeath + this.afterlife) + 1;
  }
}
