import { expect, it } from 'vitest';
import { expectNear } from './numbers.js';
import { advance, burst, effectOf, particlesOf, type Stage } from './stage.js';

export function contactKeys({ play }: Stage) {
  it("keeps a particle's radius between its centre and each kind of surface", async () => {
    // Each surface lies at y = -2, so a particle with a radius of 0.5 turns after 1.5 s.
    const colliders = [
      { type: 'plane', point: [0, -2, 0] },
      { type: 'box', center: [0, -3, 0], size: 2 },
      { type: 'sphere', radius: 2, inside: true },
      { type: 'capsule', center: [0, -4, 0], height: 4 },
    ];
    const emitters = colliders.map((collider) => ({
      spawn: burst(1),
      lifetime: 3,
      velocity: [0, -1, 0],
      colliders: [{ ...collider, bounce: 1, particleRadius: 0.5 }],
    }));
    const { world, fx } = await play({ version: 1, emitters });
    advance(world, 2);
    for (const { particles } of (await fx.read()).emitters) expectNear(particles, [{ position: [0, -1, 0] }]);
  });

  it('takes a share of the lifetime at each collision', async () => {
    // The walls are met at 0.25 s, 0.75 s and 1.25 s. Two collisions leave 1.2 s, and one of the second kind none.
    const colliders = [{ type: 'box', inside: true, bounce: 1, lifetimeLoss: '0.2 + 0.7 * index' }];
    const { world, fx } = await play(
      effectOf({ spawn: burst(2), lifetime: 2, velocity: [2, 0, 0], colliders }),
    );
    const counts = [];
    for (const time of [0.24, 0.26, 1.19, 1.21]) {
      advance(world, time - world.time);
      counts.push((await particlesOf(fx)).length);
    }
    expect(counts).toEqual([2, 1, 1, 0]);
  });
}
