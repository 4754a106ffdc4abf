import { pluck, type Stage } from './stage.js';

export interface Sample {
  points: number[][];
  directions: number[][];
  colors: number[][];
}

/** Plays named shapes as the emitters of one effect, and gives each one's births in order. */
export async function sampleShapes<Name extends string>(
  { play }: Stage,
  shapes: Record<Name, object>,
  spawn: object,
  seconds = 0.001,
): Promise<Record<Name, Sample>> {
  const emitters = Object.entries(shapes).map(([name, shape]) => ({
    name,
    shape,
    spawn,
    speed: 1,
    lifetime: 10,
  }));
  const { world, fx } = await play({ version: 1, emitters });
  world.update(seconds);
  const samples = (await fx.read()).emitters.map(({ name, particles }) => [
    name,
    {
      points: particles.map(({ position, velocity, age }) => position.map((x, i) => x - velocity[i] * age)),
      directions: pluck(particles, 'velocity'),
      colors: pluck(particles, 'color'),
    },
  ]);
  return Object.fromEntries(samples);
}
