import type { EffectFile, Value } from 'iskra/tools';
import { loadEffect, type LoadedFile } from 'iskra/tools';
import { isSolid } from './floor.js';
import type { Lane } from './lanes.js';

const crowdOf = (lane: Lane): number => lane.alive * (lane.parent ? Math.max(1, crowdOf(lane.parent)) : 1);

/** About the most particles that are alive at once. */
export const populationOf = (lanes: readonly Lane[]): number =>
  lanes.reduce((sum, lane) => sum + crowdOf(lane), 0);

/**
 * For each emitter, the share of its births that keeps the effect within a budget of living particles.
 * Shares are powers of two, so that a slider seldom changes them.
 */
export function sharesWithin(lanes: readonly Lane[], budget: number): number[] {
  if (populationOf(lanes) <= budget) return lanes.map(() => 1);
  const each = budget / lanes.filter((lane) => crowdOf(lane) > budget / lanes.length).length;
  const wantedBy = ({ alive, parent }: Lane): number =>
    alive * (parent ? Math.max(1, wantedBy(parent) * shareOf(parent)) : 1);
  const shareOf = (lane: Lane): number => Math.min(1, 2 ** Math.floor(Math.log2(each / wantedBy(lane))));
  return lanes.map(shareOf);
}

function thinEmitter(emitter: EffectFile['emitters'][number], share: number): typeof emitter {
  if (share === 1) return emitter;
  const flow = (amount?: Value): Value | undefined => amount && { multiply: [amount, share] };
  const count = (amount: number | string): string => `min(${amount}, max(1, (${amount}) * ${share}))`;
  const burstCount = (amount: Value): Value =>
    typeof amount === 'object' ? { add: [{ multiply: [amount, share] }, 1 - share] } : count(amount);
  if (emitter.type === 'cells') return { ...emitter, streams: count(emitter.streams ?? 3) };
  const { spawn = {}, maxParticles } = emitter;
  return {
    ...emitter,
    maxParticles: maxParticles && Math.ceil(maxParticles * share),
    spawn: {
      ...spawn,
      rate: flow(spawn.rate),
      perDistance: flow(spawn.perDistance),
      bursts: spawn.bursts?.map((burst) => ({ ...burst, count: burstCount(burst.count) })),
    },
  };
}

/** The same effect with fewer births. */
export async function thin(compiled: LoadedFile, shares: readonly number[]): Promise<LoadedFile> {
  if (shares.every((share) => share === 1)) return compiled;
  const { file, textures } = compiled;
  const emitters = file.emitters.map((emitter, i) => thinEmitter(emitter, shares[i]));
  const thinner = JSON.parse(JSON.stringify({ ...file, emitters })) as EffectFile;
  return loadEffect(thinner, { textures: Object.fromEntries(textures) }, { yDown: false, isSolid });
}
