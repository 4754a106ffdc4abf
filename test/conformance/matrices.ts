import { expect, it } from 'vitest';
import { expectNear, length, plus, rotate, times, turn, Z } from './numbers.js';
import { advance, burst, effectOf, onlyParticleOf, particlesOf, type Stage } from './stage.js';

type Axes = number[][];

const ORIGIN = [4, -5, 6];
const scaled = (x: number, y: number, z: number): Axes => [
  [x, 0, 0],
  [0, y, 0],
  [0, 0, z],
];
const apply = (axes: Axes, vector: number[]) => axes.map((axis, i) => times(axis, vector[i])).reduce(plus);
const TURNED = scaled(1, 1, 1).map((axis) => rotate(axis, [1, 2, 3], 50));
/** A turned child of a scaled parent. */
const under = (parent: Axes) => TURNED.map((axis) => apply(parent, axis));
const matrixOf = (axes: Axes, origin = ORIGIN) => [...axes.flatMap((axis) => [...axis, 0]), ...origin, 1];

const SHEARED = under(scaled(-2, 0.5, 1));
const SOLID = [scaled(-1, 1, 1), scaled(1, -1, 1), scaled(1, 1, -1), scaled(3, 1, 0.5), SHEARED];
const FLAT = [scaled(1, 0, 1), under(scaled(1, 1, 0)), scaled(0, 0, 1), scaled(0, 0, 0)];

const flight = { spawn: burst(1), lifetime: 5, velocity: [3, 2, 1] };
const gravity = { type: 'gravity', value: [0, -4, 0] };
/** It is never met, and makes the motion stepped. */
const farFloor = { type: 'plane', point: [0, -1e9, 0] };

export function matrices({ load, play }: Stage) {
  it.each(['world', 'local'])('takes a %s effect along as it would a mesh', async (space) => {
    const { world, effect } = await load({
      version: 1,
      emitters: [
        { ...flight, space },
        {
          name: 'bouncing',
          space,
          spawn: burst(4),
          shape: { type: 'cone', radius: 0.2, angle: 30 },
          lifetime: 5,
          speed: 2,
          colliders: [{ type: 'sphere', radius: 0.5, inside: true }],
        },
        { space, from: { emitter: 'bouncing', on: 'collision' }, ...flight },
      ],
    });
    const all = [...SOLID, ...FLAT];
    const [home, ...placed] = [0, ...all].map(() => world.spawn(effect, { seed: 1 }));
    placed.forEach((fx, i) => {
      fx.setMatrix(matrixOf(all[i]));
      fx.teleport(ORIGIN);
    });
    advance(world, 0.5);
    const { emitters } = await home.read();
    expect(emitters[2].particles.length).toBeGreaterThan(3);
    for (const [i, fx] of placed.entries()) {
      const expected = emitters.map(({ particles }) => ({
        particles: particles.map(({ position, velocity }) => ({
          position: plus(ORIGIN, apply(all[i], position)),
          velocity: apply(all[i], velocity),
          size: Math.max(...all[i].map(length)),
        })),
      }));
      expectNear((await fx.read()).emitters, expected, 0.002, `matrix ${i}`);
    }
  });

  it.each([
    ['in closed form', {}],
    ['in steps', { colliders: [farFloor] }],
    ['in local space', { space: 'local' }],
  ])("keeps gravity and the velocity of emit along the world's axes, %s", async (_, keys) => {
    const { world, effect } = await load(effectOf({ lifetime: 5, forces: [gravity], ...keys }));
    for (const axes of [scaled(1, -1, 1), SHEARED]) {
      const fx = world.spawn(effect);
      fx.setMatrix(matrixOf(axes, [0, 0, 0]));
      fx.emit(1, { position: [1, 2, 3], velocity: [2, 0, 0] });
      advance(world, 0.5);
      const g = -4 * Math.max(...axes.map(length));
      expectNear(await onlyParticleOf(fx), { position: [2, 2 + g / 8, 3], velocity: [2, g / 2, 0] });
    }
  });

  it('bounces off a collider in the world as the world sees it', async () => {
    const colliders = [{ type: 'plane', space: 'world', point: [0, -1, 0], bounce: 0.5 }];
    const { world, fx } = await play(effectOf({ lifetime: 5, colliders }));
    fx.setMatrix(matrixOf(SHEARED, [0, 0, 0]));
    fx.emit(1, { velocity: [3, -4, 1] });
    advance(world, 0.5);
    expectNear(await onlyParticleOf(fx), { position: [1.5, -0.5, 0.5], velocity: [3, 2, 1] });
  });

  it('does not fling local particles away by being flat for a moment', async () => {
    const { world, fx } = await play(
      effectOf({ space: 'local', spawn: burst(1), lifetime: 5, forces: [gravity] }),
    );
    fx.setMatrix(matrixOf(scaled(1, 0, 1)));
    world.update(1 / 60);
    fx.setMatrix(matrixOf(scaled(1, 1, 1)));
    world.update(1 / 60);
    expect(length((await onlyParticleOf(fx)).velocity)).toBeLessThan(3);
  });

  it('arrives as moveTo does, multiplies the own scale, and yields to rotateTo', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 2 }, lifetime: 5, position: [0, 1, 0] }), {
      scale: 2,
    });
    fx.setMatrix(matrixOf(scaled(1, -3, 1), [8, 0, 0]));
    world.update(1);
    fx.rotateTo(turn(Z, 90));
    world.update(0.25);
    expectNear(await particlesOf(fx), [
      { position: [0, -6, 0], size: 6 },
      { position: [4, -6, 0], size: 6 },
      { position: [2, 0, 0], size: 6 },
    ]);
  });

  it("is in the host's coordinates where y runs down", async () => {
    const { world, effect } = await load(effectOf(flight), { yDown: true });
    const fx = world.spawn(effect, { position: ORIGIN });
    fx.setMatrix(matrixOf(SHEARED));
    world.update(1);
    expectNear((await onlyParticleOf(fx)).position, plus(ORIGIN, apply(SHEARED, [3, -2, 1])));
  });
}
