import type { Particle } from './reading.js';

/** Puts a particle together from the outputs of an emitter's `reading` program. */
export function particleOf(outputs: object, valueOf: (output: string) => number): Particle {
  // Adding zero turns the -0 of a mirrored or cancelled value into 0.
  const get = (output: string): number => valueOf(output) + 0;
  return {
    index: get('index') + ('indexHigh' in outputs ? get('indexHigh') * 2 ** 32 : 0),
    age: get('age'),
    lifetime: get('lifetime'),
    position: [get('position0'), get('position1'), get('position2')],
    velocity: [get('velocity0'), get('velocity1'), get('velocity2')],
    size: 'size1' in outputs ? [get('size0'), get('size1')] : get('size0'),
    rotation: get('rotation'),
    color: [get('color0'), get('color1'), get('color2'), get('color3')],
  };
}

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
