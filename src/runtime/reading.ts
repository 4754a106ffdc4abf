export interface Particle {
  index: number;
  age: number;
  lifetime: number;
  position: [number, number, number];
  velocity: [number, number, number];
  /** One number, unless the file gives two. */
  size: number | [number, number];
  /** Degrees, from the world's +x towards its +y. */
  rotation: number;
  color: [number, number, number, number];
}

export interface EmitterReading {
  name: string;
  born: number;
  /** Births skipped because `maxParticles`, or the limit of an emitter, was reached. */
  dropped: number;
  /** Particles that died because their state stopped being finite. */
  nonFinite: number;
  /** The living, in `index` order and world coordinates. */
  particles: Particle[];
}

export interface Reading {
  time: number;
  emitters: EmitterReading[];
}
