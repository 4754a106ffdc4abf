import type { Particle } from './reading.js';

/** Undoes the wrapping of an index's low word, which lies just under `indices`, or near it if there is a high word. */
export function unwrapIndex(index: number, indices: number): number {
  if (index >= 2 ** 32) return index - (index >>> 0) + indices + ((index - indices) | 0);
  return indices - ((indices - index) >>> 0);
}

/** Unwraps the particles' indices, and puts them in order. */
export function unwrapIndices(particles: Particle[], indices: number): Particle[] {
  for (const particle of particles) particle.index = unwrapIndex(particle.index, indices);
  return particles.sort((a, b) => a.index - b.index);
}
