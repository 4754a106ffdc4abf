import { expect, it } from 'vitest';
import { expectNear, plus, range, rotate, times, turn, type Vec3, Z } from './numbers.js';
import { advance, burst, effectOf, onlyParticleOf, particlesOf, pluck, type Stage, xsOf } from './stage.js';

const AXIS: Vec3 = [1, 2, 3];
const placed = { position: [10, -20, 5] as Vec3, rotation: turn(AXIS, 50), scale: 3 };

/** Motion and look both depend on where the particle is in the effect. */
const whirl = (space: string) =>
  effectOf({
    space,
    spawn: burst(30),
    shape: { type: 'cone', radius: 0.5, angle: 40 },
    lifetime: 2,
    position: [0.5, 0, 0],
    speed: 1,
    forces: [
      { type: 'acceleration', value: 'vec3(0, 1, 0) - 3 * position' },
      { type: 'turbulence', value: 0.5, frequency: 1 },
      { type: 'drag', value: 0.3 },
    ],
    size: 'length(position)',
    color: 'vec4(0.5 + 0.2 * position.xy, 0.5 + 0.2 * velocity.xz)',
  });

export function frames({ load, play }: Stage) {
  async function expectPlaced(space: string, when: 'at spawn' | 'in flight') {
    const { world, effect } = await load(whirl(space));
    const home = world.spawn(effect, { seed: 1 });
    const away = world.spawn(effect, { seed: 1, ...(when === 'at spawn' && placed) });
    advance(world, 0.4);
    away.teleport(placed.position);
    away.rotateTo(placed.rotation);
    away.setScale(placed.scale);
    advance(world, 0.4);
    const expected = (await particlesOf(home)).map(({ position, velocity, size, color }) => ({
      position: plus(placed.position, times(rotate(position, AXIS, 50), 3)),
      velocity: times(rotate(velocity, AXIS, 50), 3),
      size: 3 * (size as number),
      color,
    }));
    expect(expected).toHaveLength(30);
    expectNear(await particlesOf(away), expected, 0.003);
  }

  it.each(['world', 'local'])('makes a %s effect look the same wherever it is put', (space) =>
    expectPlaced(space, 'at spawn'),
  );

  it('is the present transform for a local particle', () => expectPlaced('local', 'in flight'));

  it('is the transform at birth for a world-space particle', async () => {
    const { world, effect } = await load(whirl('world'));
    const [still, moved] = range(2).map(() => world.spawn(effect, { seed: 1, ...placed }));
    advance(world, 0.405);
    moved.moveTo([0, 0, 0]);
    moved.rotateTo(turn(Z, 90));
    moved.setScale(0.5);
    advance(world, 0.4);
    const expected = await particlesOf(still);
    expect(expected).toHaveLength(30);
    expectNear(await particlesOf(moved), expected);
  });

  it('gives later births the new rotation and scale at once', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, position: [1, 0, 0] }));
    world.update(0.05);
    fx.rotateTo(turn(Z, 90));
    fx.setScale(2);
    world.update(0.2);
    expectNear(await particlesOf(fx), [
      { position: [1, 0, 0], size: 1 },
      { position: [0, 2, 0], size: 2 },
      { position: [0, 2, 0], size: 2 },
    ]);
  });

  it('turns gravity in a local effect that turns in flight', async () => {
    const forces = [{ type: 'gravity', value: [0, -2, 0] }];
    const { world, fx } = await play(effectOf({ space: 'local', spawn: burst(1), lifetime: 5, forces }));
    advance(world, 0.5);
    fx.rotateTo(turn(Z, 90));
    const before = (await onlyParticleOf(fx)).velocity;
    advance(world, 1);
    expectNear((await onlyParticleOf(fx)).velocity, plus(before, [0, -2, 0]), 2 / 60 + 0.001);
  });

  it('arrives at the target of moveTo over the next update, and stays', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 4 }, lifetime: 5 }), { position: [2, 0, 0] });
    fx.moveTo([99, 0, 0]);
    fx.moveTo([6, 0, 0]);
    world.update(1);
    world.update(0.5);
    const particles = await particlesOf(fx);
    expectNear(xsOf(particles), [2, 3, 4, 5, 6, 6]);
    expectNear(
      pluck(particles, 'velocity'),
      range(6).map(() => [0, 0, 0]),
    );
  });

  it('carries local particles along with moveTo', async () => {
    const { world, fx } = await play(effectOf({ space: 'local', spawn: { rate: 4 }, lifetime: 5 }));
    fx.moveTo([6, 0, 0]);
    world.update(1);
    expectNear(xsOf(await particlesOf(fx)), [6, 6, 6, 6]);
  });

  it('multiplies a size in pixels by the scale', async () => {
    const { fx } = await play(effectOf({ size: [10, 4], draw: { sizeUnit: 'pixels' } }), { scale: 2.5 });
    fx.emit(1);
    expectNear((await onlyParticleOf(fx)).size, [25, 10]);
  });
}
