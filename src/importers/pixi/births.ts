import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { MAX_PARTICLES, SHORTEST_REPEAT } from '../../plan/limits.js';
import { randomOf, rangeOf, tidy, type Span } from '../shared/numbers.js';
import type { Field } from './field.js';

export interface Births {
  readonly keys: Pick<EmitterFile, 'spawn' | 'maxParticles' | 'lifetime'>;
  readonly perWave: number;
}

const MAX_COUNTED_WAVES = 1e6;

const positive = (field: Field, fallback: number): number =>
  field.number(0) > 0 ? field.number() : fallback;

/** Pixi takes the interval off before each wave. Doing the same gives its answer where rounding decides. */
function countWaves(seconds: number, interval: number): number {
  if (seconds / interval > MAX_COUNTED_WAVES) return Math.ceil(seconds / interval) - 1;
  let waves = 0;
  for (let left = seconds - interval; left > 0; left -= interval) waves++;
  return waves;
}

export function readBirths(config: Field): Births {
  const interval = positive(config.get('frequency'), 1);
  const perWave = Math.ceil(positive(config.get('particlesPerWave'), 1));
  const seconds = positive(config.get('emitterLifetime'), 0);
  const waves = seconds ? countWaves(seconds, interval) : Infinity;
  if (!waves)
    config
      .get('emitterLifetime')
      .lose('approximated', 'it ends before the first wave, so as in Pixi nothing is born');
  const merged = perWave > 1 ? Math.ceil(SHORTEST_REPEAT / interval) : 1;
  if (merged > 1) config.get('frequency').lose('approximated', `${merged} waves at a time come as one`);
  const wave = { count: merged * perWave, every: Math.max(merged * interval, SHORTEST_REPEAT) };
  const spawn = waves
    ? {
        ...(perWave > 1 ? { bursts: [wave] } : { rate: tidy(1 / interval) }),
        // Between two waves, so that no rounding adds or loses one.
        ...(waves < Infinity && { duration: tidy((waves - 0.5) * interval) }),
      }
    : undefined;

  const [min, max] = ['min', 'max'].map((end) => Math.max(0, config.get('lifetime').get(end).number()));
  const span: Span = [min, max];
  const chance = positive(config.get('spawnChance'), 1);
  // A birth with no lifetime is never seen, and holds no place.
  const lifetime =
    chance < 1 ? { pick: [randomOf(span), 0], weights: [chance, tidy(1 - chance)] } : rangeOf(span);
  const maxParticles = Math.min(Math.ceil(positive(config.get('maxParticles'), 1000)), MAX_PARTICLES);
  if (config.get('maxParticles').number(0) > maxParticles)
    config.get('maxParticles').lose('approximated', `an emitter holds at most ${MAX_PARTICLES}`);
  return { keys: { spawn, maxParticles, lifetime }, perWave };
}
