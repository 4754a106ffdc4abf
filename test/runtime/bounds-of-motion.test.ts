// Motions at the edge of what the bounds allow for, which random effects seldom have.
import { cpu, createWorld } from 'iskra';
import { expect, it } from 'vitest';
import { coveredBy, excessOf } from '../reliability/random/outside.js';

const gravity = { type: 'gravity', value: [0, -30, 0] };
const transform = { position: [9, -4, 6], rotation: [20, -50, 110], scale: [3, -1, 0.1] };
const push = (value: string) => ({ type: 'acceleration', value });
const MOTIONS: Record<string, object> = {
  'a bounce that loses nothing': {
    forces: [gravity],
    colliders: [{ type: 'plane', point: [0, -1, 0], bounce: 1 }],
  },
  'a start deep in a floor of the world': {
    forces: [gravity],
    colliders: [{ type: 'plane', point: [0, 20, 0], space: 'world', bounce: 1 }],
  },
  'a slide down a turned plane': {
    forces: [gravity],
    colliders: [{ type: 'plane', rotation: [0, 0, 40], bounce: 0 }],
  },
  'a fall along a turned tube': {
    forces: [gravity],
    colliders: [{ type: 'capsule', height: 30, rotation: [0, 0, 60], inside: true }],
  },
  'a fall along a turned corridor': {
    forces: [gravity],
    colliders: [{ type: 'box', size: [30, 1, 1], rotation: [0, 20, 60], inside: true }],
  },
  'a push into the corner of a turned room': {
    colliders: [{ type: 'box', size: [0.1, 40, 40], center: [5, 0, 0], rotation: [0, 0, 45], inside: true }],
  },
  'a slide down a slope': { forces: [gravity], colliders: [{ type: 'plane', normal: [1, 1, 0], bounce: 0 }] },
  'a start outside a container': {
    colliders: [{ type: 'sphere', center: [9, 0, 0], inside: true, bounce: 1 }],
  },
  'a spring driven at its own pitch': { forces: [push('-36 * position + vec3(9 * sin(6 * age), 0, 0)')] },
  'a stiff spring': { forces: [push('-9000 * position')] },
  'a spring that repels': { forces: [push('2 * position')] },
  'a drag that speeds up': { forces: [push('0.8 * velocity'), { type: 'drag', value: -0.5 }] },
  'a close pass of an attractor': { forces: [{ type: 'attractor', value: 40, falloff: 'inverseSquare' }] },
  'an orbit that widens': { forces: [{ type: 'orbit', value: 700, center: [3, 0, 0], radialSpeed: 2 }] },
  'a fall in a turned and squashed frame': { transform, forces: [gravity] },
  'a local fall in such a frame': { transform, space: 'local', forces: [gravity] },
  'a bounce on the world from such a frame': {
    transform,
    forces: [gravity],
    colliders: [{ type: 'plane', point: [0, -1, 0], space: 'world', bounce: 1 }],
  },
  'a wrapped fall in such a frame': { transform, forces: [gravity], wrap: { size: 3 } },
  'a spread from a turned shape': { shape: { type: 'cone', radius: 1, spread: 40, outward: 0.5, transform } },
  'a drift in the world': { forces: [{ type: 'velocity', value: [9, '-20 * life', 0], space: 'world' }] },
  'a drift out of an orbit': {
    forces: [
      { type: 'velocity', value: '9 * normalize(position)' },
      { type: 'orbit', value: 200 },
    ],
  },
  'a drift through eddies': {
    speed: 0,
    forces: [{ type: 'velocity', value: '5 * curlNoise(0.01 * position)' }],
  },
  'a damped fall': { forces: [gravity, { type: 'damping', value: 8 }] },
  'a damped bounce': {
    forces: [gravity, { type: 'damping', value: 1 }, { type: 'speedLimit', value: [1, 90, 1], dampen: 0.1 }],
    colliders: [{ type: 'plane', point: [0, -1, 0], space: 'world', bounce: 1 }],
  },
  'a wide particle that a floor lifts': { colliders: [{ type: 'plane', particleRadius: 30 }] },
  'a long fan': {
    shape: { type: 'cone', radius: 2, innerRadius: 1, length: 9, angle: 60, direction: 'fan' },
  },
  'eddies that hold still': { speed: 0, forces: [{ type: 'curl', value: 5, frequency: 0.01, flat: true }] },
};

it.each(Object.entries(MOTIONS))('holds %s', async (_, keys) => {
  const world = createWorld(cpu());
  const emitter = {
    spawn: { bursts: [{ count: 40 }] },
    shape: { type: 'sphere' },
    speed: 4,
    lifetime: 3,
    size: 0,
  };
  const effect = await world.load({ version: 1, emitters: [{ ...emitter, ...keys }] });
  for (const rotation of [undefined, [1, 2, 3, 4]]) {
    const fx = world.spawn(effect, { rotation, position: [5, 1, 0], scale: 2 });
    for (let i = 0; i < 42; i++) {
      world.update(0.07);
      expect(excessOf(coveredBy(world)!, fx.bounds!)).toBe(0);
    }
    fx.dispose();
  }
  world.dispose();
});

it.each(['world', 'local'])(
  'holds the children of a %s parent, each in a frame of its own',
  async (space) => {
    const world = createWorld(cpu());
    const keys = { spawn: { rate: 20 }, shape: { type: 'sphere' }, speed: 2, lifetime: 1, size: 0 };
    const from = { emitter: 'parent', on: 'follow', inheritVelocity: 1 };
    const effect = await world.load({
      version: 1,
      emitters: [
        { ...keys, name: 'parent', space, transform, draw: { type: 'none' } },
        {
          ...keys,
          from,
          space: space === 'world' ? 'local' : 'world',
          transform: { rotation: [0, 70, 0], scale: 0.5 },
        },
      ],
    });
    const fx = world.spawn(effect, { rotation: [1, 2, 3, 4], position: [5, 1, 0], scale: 2 });
    for (let i = 0; i < 30; i++) {
      fx.moveTo([5 + i, 1, 0]);
      world.update(0.07);
      expect(excessOf(coveredBy(world)!, fx.bounds!)).toBe(0);
    }
    expect(Math.max(...fx.bounds!.max)).toBeLessThan(500);
    world.dispose();
  },
);
