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
    size:
      'size2' in outputs
        ? [get('size0'), get('size1'), get('size2')]
        : 'size1' in outputs
          ? [get('size0'), get('size1')]
          : get('size0'),
    rotation: get('rotation'),
    color: [get('color0'), get('color1'), get('color2'), get('color3')],
  };
}
