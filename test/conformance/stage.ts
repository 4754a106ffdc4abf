import { createWorld } from 'iskra';
import { onTestFinished } from 'vitest';
import type { Particle } from '../../src/runtime/reading.js';

export type Backend = Parameters<typeof createWorld>[0];
export type WorldOptions = Parameters<typeof createWorld>[1];
export type World = ReturnType<typeof createWorld>;
export type Instance = ReturnType<World['spawn']>;
export type SpawnOptions = Parameters<World['spawn']>[1];

/** An effect file of one emitter; `rest` holds its other top-level keys. */
export const effectOf = (emitter: object, rest: object = {}) => ({
  version: 1,
  ...rest,
  emitters: [{ name: 'main', ...emitter }],
});

/** The `spawn` of one burst at time 0. */
export const burst = (count: number) => ({ bursts: [{ time: 0, count }] });

/** The `params` key of a file, from each param's default. */
export const paramsOf = (defaults: Record<string, unknown>) => ({
  params: Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, { default: value }])),
});

/** Makes worlds on one back end, and disposes of each when its test ends. */
export function createStage(createBackend: () => Backend | Promise<Backend>) {
  async function load(file: object, options?: WorldOptions) {
    const world = createWorld(await createBackend(), options);
    onTestFinished(() => world.dispose());
    return { world, effect: await world.load(file) };
  }
  async function play(file: object, options?: SpawnOptions, worldOptions?: WorldOptions) {
    const { world, effect } = await load(file, worldOptions);
    return { world, effect, fx: world.spawn(effect, options) };
  }
  return { load, play };
}

export type Stage = ReturnType<typeof createStage>;

export const emitterOf = async (fx: Instance) => (await fx.read()).emitters[0];
export const particlesOf = async (fx: Instance) => (await emitterOf(fx)).particles;

export async function onlyParticleOf(fx: Instance): Promise<Particle> {
  const particles = await particlesOf(fx);
  if (particles.length !== 1) throw new Error(`Expected one particle, found ${particles.length}`);
  return particles[0];
}

export const pluck = <Key extends keyof Particle>(particles: Particle[], key: Key) =>
  particles.map((particle) => particle[key]);

export const xsOf = (particles: Particle[]) => particles.map(({ position }) => position[0]);

/** Frame lengths, repeated for as long as needed. */
export const CADENCES = {
  '30 Hz': [1 / 30],
  '60 Hz': [1 / 60],
  '144 Hz': [1 / 144],
  'uneven steps': [0.003, 0.041, 0, 0.0167, 0.13, 0.0004],
};

export function advance(world: World, seconds: number, frames = CADENCES['60 Hz']) {
  for (let frame = 0, left = seconds; left > 1e-12; frame++) {
    const dt = Math.min(frames[frame % frames.length], left);
    world.update(dt);
    left -= dt;
  }
}

/** Whether the promise has resolved once the pending microtasks have run. */
export const isResolved = (promise: Promise<unknown>) =>
  Promise.race([promise.then(() => true), new Promise((resolve) => setTimeout(resolve, 0, false))]);
