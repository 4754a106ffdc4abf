// An effect for each picture that confetti is cut from.
import { areSamePixels } from '../../images/regions.js';
import type { Pixels } from '../../render/batches.js';
import type { Effect } from '../../runtime/effect.js';
import type { World } from '../../runtime/world.js';
import { PIECE } from './confetti-piece.js';

/** While shots overlap their world lasts, and each may bring a new picture, such as a score. */
const MOST_IDLE = 32;

interface Entry {
  readonly pixels: Pixels;
  readonly loading: Promise<Effect>;
  effect?: Effect;
  /** Shots that have asked for it, and have yet to spawn it. */
  shotsDue: number;
}

/** The latest to be used are last. */
const loaded = new WeakMap<World, Set<Entry>>();

function freeIdle(entries: Set<Entry>): void {
  const idle = [...entries].filter(
    ({ effect, shotsDue }) => !shotsDue && effect?.instances.every(({ isFinished }) => isFinished),
  );
  for (const entry of idle.slice(0, -MOST_IDLE)) {
    entries.delete(entry);
    entry.effect?.dispose();
  }
}

/** The effects are to be spawned in the task that gets them. With no picture, a piece is `paper`. */
export async function effectsOf(
  world: World,
  pictures: readonly (Pixels | undefined)[],
  paper: Effect,
): Promise<Effect[]> {
  const entries = loaded.get(world) ?? new Set();
  loaded.set(world, entries);
  freeIdle(entries);
  const used = pictures.map((pixels) => {
    if (!pixels) return undefined;
    const entry = [...entries].find((other) => areSamePixels(other.pixels, pixels)) ?? {
      pixels,
      loading: world.load(PIECE, { textures: { square: pixels } }),
      shotsDue: 0,
    };
    entries.delete(entry);
    entries.add(entry);
    entry.shotsDue++;
    return entry as Entry;
  });
  try {
    return await Promise.all(
      used.map(async (entry) => (entry ? (entry.effect = await entry.loading) : paper)),
    );
  } finally {
    setTimeout(() => used.forEach((entry) => entry && entry.shotsDue--));
  }
}
