// What the random tests have found, each in its smallest form.
import { describe, expect, it } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { burst, effectOf, emitterOf, particlesOf, xsOf, type Instance } from '../conformance/stage.js';
import { copyColumns, wasm } from '../runtime/support.js';
import { cutInto, perform } from './random/calls.js';

describe.each([Infinity, 1 / 60, 1 / 144, 0.0713])('in updates of %d s', (frame) => {
  /** An instance that has moved to x = 10 in a second. */
  async function afterMove(emitter: object) {
    const { world, fx } = await wasm.play(effectOf({ lifetime: 2, ...emitter }));
    const script = cutInto(
      [frame],
      [
        ['moveTo', [10, 0, 0]],
        ['update', 1],
      ],
    );
    for (const call of script) perform(call, world, fx);
    return fx;
  }

  it('a perDistance that depends on time makes birth k where its integral passes k', async () => {
    // The integral of 2t over 10 units a second is 10t², so birth k lies at x = √(10k).
    const xs = xsOf(await particlesOf(await afterMove({ spawn: { perDistance: '2 * time' } })));
    expectNear(
      xs,
      range(10).map((k) => Math.sqrt(10 * k)),
      0.002,
    );
  });

  it('a local particle meets a wall of the world only when its instance carries it there', async () => {
    const wall = { type: 'plane', space: 'world', point: [7.55, 0, 0], normal: [-1, 0, 0], kill: true };
    const embers = { spawn: { rate: 10 }, space: 'local', position: 'vec3(-index, 0, 0)', colliders: [wall] };
    const late = { ...embers, spawn: burst(1), position: [0, 0, 0], velocity: [-5, 0, 0] };
    // It goes at 5 a second in the world, and so stays short of the wall.
    expectNear(xsOf(await particlesOf(await afterMove(late))), [5]);
    expectNear(xsOf(await particlesOf(await afterMove(embers))), [7, 6, 5, 4, 3, 2, 1]);
  });
});

const stepped = [{ type: 'acceleration', value: 'vec3(0, age, 0)' }];
it.each([
  ['a local position', { position: [3e38, 0, 0], space: 'local' }],
  ['a stepped position', { position: [3e38, 0, 0], forces: stepped }],
  ['a trail', { position: [3e38, 0, 0], forces: stepped, draw: { type: 'trail' } }],
  ['a velocity', { velocity: [2e38, 0, 0], space: 'local', draw: { type: 'stretched' } }],
  ['a constant size', { size: 3e38 }],
  [
    'the top of an arc',
    { position: [8e37, 0, 0], velocity: [4e37, 0, 0], forces: [{ type: 'gravity', value: [-8e37, 0, 0] }] },
  ],
])('keeps %s that overflows at a scale of 4 out of the sprites', async (_, keys) => {
  const { world, fx } = await wasm.play(effectOf({ spawn: burst(1), ...keys }), { scale: 4 });
  world.update(0.5);
  const numbers = copyColumns(world).flatMap((columns) => Object.values(columns).flat());
  expect(numbers.filter((x) => !Number.isFinite(x))).toEqual([]);
  const { particles, nonFinite } = await emitterOf(fx);
  expect(particles.length + nonFinite).toBe(1);
});

it('counts the children of parents that were passed over by the params of their day', async () => {
  const emitters = [
    { name: 'shells', spawn: { rate: 1, duration: 20 }, lifetime: 0.5 },
    { from: { emitter: 'shells', on: 'death' }, spawn: { bursts: [{ count: 'stars' }] }, lifetime: 0.1 },
  ];
  const { world, fx } = await wasm.play({ version: 1, params: { stars: { default: 2, max: 9 } }, emitters });
  world.update(10);
  fx.set('stars', 5);
  world.update(15);
  fx.set('stars', 9);
  expect((await fx.read()).emitters[1].born).toBe(10 * 2 + 10 * 5);
});

it('gives a birth on the end of a tick the same first step in a seek as in frames', async () => {
  const forces = [{ type: 'speedLimit', value: '0.5 * length(velocity)' }];
  for (let rate = 30; rate < 60; rate++) {
    const { world, effect, fx } = await wasm.play(effectOf({ spawn: { rate }, speed: 1, forces }));
    for (const call of cutInto([1 / 30], [['update', 1.01]])) perform(call, world, fx);
    const sought = world.spawn(effect);
    sought.seek(1.01);
    const speedsOf = async (fx: Instance) =>
      (await particlesOf(fx)).map(({ velocity }) => Math.hypot(...velocity));
    expectNear(await speedsOf(sought), await speedsOf(fx), 1e-4);
  }
});

// The emitted are stored at once, and the births with the indices before theirs only when time moves on.
describe('births that tie with an emit', () => {
  const position = 'vec3(index, 0, 0)';

  it.each([1, 70, 200])('are drawn before the emitted, in a burst of %d', async (count) => {
    const spawn = {
      bursts: [
        { time: 0, count: 100 },
        { time: 0.5, count },
      ],
    };
    const { world, fx } = await wasm.play(effectOf({ spawn, position, lifetime: 2 }));
    world.update(0.5);
    fx.emit(3);
    world.sprites();
    fx.emit(90);
    world.update(0.1);
    expect(copyColumns(world)[0].x).toEqual(range(100 + count + 93));
  });

  it('leave a ribbon whole when they come in every frame', async () => {
    const emitter = { spawn: { rate: 60 }, position, lifetime: 5, draw: { type: 'ribbon' } };
    const { world, fx } = await wasm.play(effectOf(emitter));
    for (let frame = 0; frame < 50; frame++) {
      fx.emit(1);
      world.update(1 / 60);
    }
    expect(copyColumns(world)[0].x).toEqual(range(100));
    expect(Array.from(world.sprites()[0].joins!.subarray(0, 99))).toEqual(Array(99).fill(1));
  });
});

describe('under a cap that is never reached', () => {
  // Birth by birth, each of these would take hours.
  const YEAR = 8760 * 3600;

  it('seeks a year into a rate that depends on time', async () => {
    const spawn = { rate: '1000 + 500 * sin(2 * PI * time)' };
    const { fx } = await wasm.play(effectOf({ spawn, maxParticles: 2000 }));
    fx.seek(YEAR);
    const { born, dropped, particles } = await emitterOf(fx);
    expectNear([born / YEAR, dropped, particles.length], [1000, 0, 1000], 1.001);
  });

  it('plays a year in one update, and first drops the births that find the particle cap filled by an emit', async () => {
    const { world, fx } = await wasm.play(
      effectOf({ spawn: { rate: 1000, delay: 0.5 }, maxParticles: 1200 }),
    );
    fx.emit(1100);
    world.update(YEAR);
    // From 0.5 s to 1 s there are 500 births for 100 places.
    expect(await emitterOf(fx)).toMatchObject({ born: 1100 + 1000 * YEAR - 500 - 400, dropped: 400 });
  });
});
