import { TICK } from '../../math/time.js';
import { tidy } from '../shared/numbers.js';
import type { Runtime } from './runtimes.js';
import type { Settings } from './settings.js';
import { drawn, scaled, type Part } from './values.js';

/** When particles are born, and how long they live. */
export function emission(settings: Settings, runtime: Runtime): Part {
  if (!settings.has('maxParticles'))
    settings.refuse('maxParticles', 'this key is missing, so the file is not a Particle Designer effect');
  const maxParticles = Math.trunc(settings.number('maxParticles')) || (runtime.forZero?.maxParticles ?? 0);
  const written = settings.number('particleLifespan');
  const lifespan = runtime.leastLifespan
    ? Math.max(written, runtime.leastLifespan)
    : written || (runtime.forZero?.lifespan ?? 0);
  const lifetimes = scaled(settings.spread('particleLifespan'), 1, lifespan - written);
  const duration = settings.number('duration');

  if (maxParticles <= 0 || lifetimes.max <= 0) {
    const cause = maxParticles <= 0 ? 'maxParticles' : 'particleLifespan';
    settings.lose(cause, 'approximated', 'it is not above 0, so the effect is empty, as the original is');
    return {};
  }
  const life = { maxParticles, lifetime: drawn(lifetimes, 0) };
  if (lifespan >= TICK) {
    const delay = runtime.waitsForFirstBirth ? lifespan / maxParticles : 0;
    const start = delay > 0 && { delay: tidy(delay) };
    // The originals emit for a whole frame before they look at the duration.
    const end = duration >= 0 && { duration: tidy(Math.max(Math.max(duration, TICK) - delay, 0)) };
    return { spawn: { ...start, rate: tidy(maxParticles / lifespan), ...end }, ...life };
  }
  if (duration >= 0 && duration < TICK) return { spawn: { bursts: [{ count: maxParticles }] }, ...life };
  settings.lose(
    'particleLifespan',
    'approximated',
    'with a lifespan under one frame the original refills the emitter in every frame; this does so 60 times a second',
  );
  const end = duration >= 0 && { duration: tidy(duration) };
  return { spawn: { bursts: [{ count: maxParticles, every: tidy(TICK) }], ...end }, ...life };
}
