import { cpu, createWorld } from 'iskra';
import { FRAME } from '../contenders/contender.js';
import { sparks, type Player, type Scene } from './scene.js';

export async function play(scene: Scene): Promise<Player> {
  const { rate, lifetime, scatter, halfAngle, speed, gravity, floor, bounce, children, trail } = sparks;
  const spark = {
    name: 'spark',
    shape: { type: 'cone', angle: halfAngle },
    lifetime:
      scene === 'scattered children' ? { min: lifetime - scatter, max: lifetime + scatter } : lifetime,
    speed,
    forces: [{ type: 'gravity', value: [0, gravity, 0] }],
    colliders: [{ type: 'plane', point: [0, floor, 0], bounce }],
    size: 0.05,
  };
  const child = {
    name: 'child',
    from: { emitter: 'spark', on: 'death' },
    spawn: { bursts: [{ count: children.count }] },
    shape: { type: 'sphere', radius: 0 },
    lifetime: children.lifetime,
    speed: children.speed,
    size: 0.02,
  };
  const draw = { type: 'trail', segments: trail.points - 1, length: (trail.points - 1) * FRAME };
  const emitters =
    scene === 'trails'
      ? [{ ...spark, spawn: { rate: trail.rate }, draw }]
      : [{ ...spark, spawn: { rate } }, child];

  const world = createWorld(cpu());
  world.spawn(await world.load({ version: 1, emitters }));
  return {
    frame() {
      world.update(FRAME);
      world.sprites();
    },
    heights: () => world.sprites().flatMap(({ y, count }) => [...y.subarray(0, count)]),
  };
}
