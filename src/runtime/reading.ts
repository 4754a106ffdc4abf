export interface Particle {
  index: number;
  age: number;
  lifetime: number;
  position: [number, number, number];
  velocity: [number, number, number];
  /** One number, unless the file gives two. */
  size: number | [number, number] | [number, number, number];
  /** Degrees, from the world's +x towards its +y. */
  rotation: number;
  color: [number, number, number, number];
}

export interface CellParticle {
  index: number;
  age: number;
  /** The cell, as `[x, y, 0]`. */
  position: [number, number, number];
  level: number;
  glyph: string;
  color: [number, number, number, number];
}

/** Either kind, with the other's fields readable as `undefined`. */
export type AnyParticle =
  | (Particle & { [Key in Exclude<keyof CellParticle, keyof Particle>]?: undefined })
  | (CellParticle & { [Key in Exclude<keyof Particle, keyof CellParticle>]?: undefined });

export interface EmitterReading {
  name: string;
  born: number;
  /** Births skipped because `maxParticles`, or the limit of an emitter, was reached. */
  dropped: number;
  /** Particles that died because their state stopped being finite. */
  nonFinite: number;
  /** The living, in `index` order and world coordinates. */
  particles: AnyParticle[];
}

export interface Reading {
  time: number;
  emitters: EmitterReading[];
}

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
