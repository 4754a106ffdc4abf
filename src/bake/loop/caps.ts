import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Effect } from '../../runtime/effect.js';
import { worldOf } from '../../runtime/world.js';
import { applyChoreography } from '../choreography/apply.js';
import type { Settings } from '../settings.js';
import type { Source } from './sources.js';

// `maxParticles` holds for each copy, so copies together would pass it. They get only the births that it lets through.

/** Enough lifetimes that the first filling of the places counts for little. */
const LIVES_WATCHED = 16;

/** For each emitter of these families whose cap binds, the share of its births that find a place. */
export async function measureCaps(
  effect: Effect,
  sources: readonly Source[],
  { seed, params, choreography }: Settings,
): Promise<Map<string, number>> {
  const capped = new Set(effect.plan.emitters.flatMap((e) => (e.maxParticles === undefined ? [] : e.name)));
  const watched = sources.filter(({ family }) => family.some((name) => capped.has(name)));
  if (watched.length === 0) return new Map();
  const instance = worldOf(effect).spawn(effect, { seed, params, prewarm: 0 });
  applyChoreography(instance, choreography);
  instance.seek(
    Math.max(
      ...watched.map(({ onset, trend, life }) => Math.max(onset, trend?.from ?? 0) + LIVES_WATCHED * life),
    ),
  );
  const { emitters } = await instance.read();
  const isWatched = (name: string) => capped.has(name) && watched.some(({ family }) => family.includes(name));
  return new Map(
    emitters
      .filter(({ name, born, dropped }) => born > 0 && dropped > 0 && isWatched(name))
      .map(({ name, born, dropped }) => [name, born / (born + dropped)]),
  );
}

/** The emitter with a share of its births. A burst keeps at least one. */
export function thin(emitter: EmitterFile, share: number): EmitterFile {
  const { rate, perDistance, bursts } = emitter.spawn ?? {};
  const spawn = {
    ...emitter.spawn,
    rate: rate && { multiply: [rate, share] },
    perDistance: perDistance && { multiply: [perDistance, share] },
    bursts: bursts?.map(({ count, ...burst }) => ({
      ...burst,
      count:
        typeof count === 'object'
          ? { add: [{ multiply: [count, share] }, 1 - share] }
          : `max(min(${count}, 1), (${count}) * ${share} + 0.5)`,
    })),
  };
  return { ...emitter, spawn };
}
