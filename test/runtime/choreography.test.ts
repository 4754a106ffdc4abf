import { choreograph, cpu } from 'iskra';
import { createFollowingWorld } from 'iskra/adapter';
import { asciiTrail } from 'iskra/presets';
import { describe, expect, it, vi } from 'vitest';
import { expectNear, turn, Z } from '../conformance/numbers.js';
import { advance, burst, createStage, effectOf, paramsOf, particlesOf } from '../conformance/stage.js';

const { load, play } = createStage(cpu);
const circle = (time: number) => [Math.cos(time), Math.sin(time)];
const living = async (fx) => (await fx.read()).emitters.map(({ particles }) => particles);
const heated = (emitter: object) => effectOf(emitter, paramsOf({ heat: 1 }));

describe('births', () => {
  it('follow the integral of a rate that a param drives, and the length of the path', async () => {
    const { fx } = await play({
      version: 1,
      ...paramsOf({ heat: 1 }),
      emitters: [{ spawn: { rate: 'heat' } }, { spawn: { perDistance: 10 } }],
    });
    choreograph(fx, { position: circle, params: { heat: (time) => 2 * time } });
    for (const time of [50.25, 30.25, 3.25]) {
      fx.seek(time);
      const { emitters } = await fx.read();
      expect(emitters.map(({ born }) => born)).toEqual([Math.ceil(time ** 2), Math.ceil(10 * time)]);
    }
  });

  it('of a burst see the values of its very time, and the velocity of the path', async () => {
    const bursts = [{ count: 'heat', every: 1 }];
    const { fx } = await play(heated({ spawn: { bursts }, lifetime: 9, inheritVelocity: 1 }));
    choreograph(fx, { position: (time) => [3 * time, 0], params: { heat: (time) => 100 - 50 * time } });
    fx.seek(1.5);
    const particles = await particlesOf(fx);
    expect(particles).toHaveLength(150);
    for (const { position } of particles) expect(position[0]).toBeCloseTo(4.5, 3);
  });

  it('fan out evenly under a fast turn', async () => {
    const { fx } = await play(effectOf({ spawn: { rate: 1000 }, lifetime: 1, velocity: [1, 0, 0] }));
    choreograph(fx, { rotation: (time) => turn(Z, 360 * time) });
    fx.seek(0.4);
    for (const { index, velocity } of await particlesOf(fx))
      expect(Math.abs((Math.atan2(velocity[1], velocity[0]) * 180) / Math.PI - 0.36 * index)).toBeLessThan(
        0.51,
      );
  });

  it('by distance count the way that a turn carries their parent, at any frame rate', async () => {
    const arm = { name: 'arm', space: 'local', spawn: burst(1), position: [2, 0, 0], lifetime: 9 };
    const sparks = { from: { emitter: 'arm', on: 'follow' }, spawn: { perDistance: 10 }, lifetime: 9 };
    const { world, fx } = await play({ version: 1, emitters: [arm, sparks] });
    choreograph(fx, { position: circle, rotation: (time) => turn(Z, (180 / Math.PI) * time) });
    advance(world, 2.03, [1 / 144]);
    // Together they go round a circle of radius 3, which makes 60.9 births.
    expect((await living(fx))[1]).toHaveLength(61);
    fx.seek(2.03);
    expect((await living(fx))[1]).toHaveLength(61);
  });

  it("are spread along the host's moveTo where only a param is driven", async () => {
    const { world, fx } = await play(heated({ spawn: { rate: 10 }, lifetime: 9 }));
    choreograph(fx, { params: { heat: Math.sin } });
    fx.moveTo([10, 0]);
    world.update(1);
    (await particlesOf(fx)).forEach(({ position }, i) => expect(position[0]).toBeCloseTo(i, 4));
  });

  it('are on the path when a finished instance emits, with y down too', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(1), lifetime: 0.1 }), {}, { yDown: true });
    choreograph(fx, { position: (time) => [time, 2 * time] });
    world.update(1);
    world.update(2);
    expect(fx.isFinished).toBe(true);
    fx.emit(1);
    expectNear((await particlesOf(fx))[0].position, [3, 6, 0]);
  });
});

describe('a seek', () => {
  const paddle = { type: 'box', center: 'vec3(heat - 2, 0, 0)', size: [0.2, 40, 4], bounce: 0.5 };
  const child = { from: { emitter: 'main', on: 'death' }, spawn: burst(3), lifetime: 1, maxParticles: 20 };
  it.each([
    [
      'a cap',
      heated({ spawn: { perDistance: '9 * heat' }, lifetime: { min: 0.2, max: 2 }, maxParticles: 40 }),
    ],
    ['a collider that a param moves', heated({ spawn: { rate: 9 }, lifetime: 2, colliders: [paddle] })],
    ['a full cap of children', { ...heated({}), emitters: [{ name: 'main', spawn: { rate: 9 } }, child] }],
    ['cells', { ...asciiTrail, params: { ...asciiTrail.params, heat: { default: 1 } } }],
  ])('back gives what playing gave, with %s', async (_, file) => {
    const { world, fx } = await play(file);
    choreograph(fx, {
      position: (time) => circle(time).map((x) => 5 * x),
      params: { heat: (time) => 2 + 2 * Math.sin(2 * time) },
    });
    advance(world, 45.31, [1 / 47]);
    const played = await living(fx);
    expect(played[0].length).toBeGreaterThan(3);
    fx.seek(50);
    fx.seek(45.31);
    expectNear(await living(fx), played);
  });

  it('back goes through a few seconds of the path, and makes one lifetime of particles', async () => {
    const { fx } = await play(effectOf({ spawn: { perDistance: 100 }, lifetime: 1 }));
    const position = vi.fn(circle);
    choreograph(fx, { position });
    fx.seek(200);
    position.mockClear();
    const addBirths = vi.spyOn(fx.storage, 'addBirths');
    fx.seek(199);
    expect(position.mock.calls.length).toBeLessThan(7 * 60);
    expect(addBirths.mock.calls.reduce((sum, call) => sum + call[3], 0)).toBeLessThan(105);
    position.mockClear();
    fx.seek(199.1);
    expect(position.mock.calls.length).toBeLessThan(10);
  });

  it('takes up a new scale', async () => {
    const { fx } = await play(effectOf({ spawn: { perDistance: 10 } }));
    choreograph(fx, { position: (time) => [time, 0] });
    fx.seek(20);
    fx.setScale(2);
    fx.seek(20.1);
    expect((await fx.read()).emitters[0].born).toBe(101);
  });

  it('keeps one ribbon whole', async () => {
    const { world, fx } = await play(
      effectOf({ spawn: { rate: 30 }, lifetime: 1, draw: { type: 'ribbon' } }),
    );
    choreograph(fx, { position: circle });
    for (const time of [9.01, 9.21, 8.01]) {
      fx.seek(time);
      const [{ count, joins }] = world.sprites();
      expect([...joins.subarray(0, count - 1)]).toEqual(Array(29).fill(1));
    }
  });

  it('wins over the object that the instance follows', async () => {
    const world = createFollowingWorld(cpu());
    const fx = world.spawn(await world.load(effectOf({ spawn: { rate: 1 }, lifetime: 9 })));
    world.follow(fx, () => ({ a: 1, b: 0, c: 0, d: 1, tx: 50, ty: 50 }));
    choreograph(fx, { position: (time) => [time, 0] });
    fx.seek(1.5);
    world.update(1);
    expectNear(
      (await particlesOf(fx)).map(({ position }) => position[0]),
      [0, 1, 2],
    );
  });
});

it('wakes on the path after a sleep', async () => {
  const file = heated({ spawn: { rate: '9 * heat', perDistance: 5 }, lifetime: 1, inheritVelocity: 1 });
  const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const readings = [];
  for (const cameras of [undefined, [{ view: identity.with(12, 500), projection: identity }]]) {
    const { world, fx } = await play(file);
    choreograph(fx, { position: circle, params: { heat: (time) => time } });
    world.cullTo(cameras);
    advance(world, 3.1, [1 / 25]);
    expect(fx.isAsleep).toBe(Boolean(cameras));
    readings.push(await fx.read());
  }
  expectNear(readings[1], readings[0]);
});

it('tells the events of one long update in time order', async () => {
  const { world, fx } = await play(effectOf({ spawn: { rate: 37 }, lifetime: 0.1, events: ['death'] }));
  choreograph(fx, { position: circle });
  const indices = [];
  fx.on('death', ({ index }) => indices.push(index));
  world.update(3);
  expect(indices).toEqual([...Array(Math.ceil(2.9 * 37)).keys()]);
});

it('leaves the instance where it is once it is ended', async () => {
  const { world, fx } = await play(effectOf({ spawn: { rate: 1 }, lifetime: 0.9 }));
  const end = choreograph(fx, { position: (time) => [time, 0] });
  world.update(1);
  end();
  world.update(1.5);
  expectNear((await particlesOf(fx))[0].position, [1, 0, 0]);
});

describe('a mistake', () => {
  it.each([
    [{ position: [1, 2] }, 'position must be a function of time'],
    [{ postion: circle }, 'did you mean "position"'],
    [{ params: { heet: Math.sin } }, 'did you mean "heat"'],
    [{ position: () => {} }, 'position failed at 0 s: position must be a list of 2 or 3 finite numbers'],
    [{ rotation: () => 90 }, 'rotation must be a list of 4'],
    [{ params: { heat: () => NaN } }, 'param "heat" must be finite'],
    [{ params: { heat: () => undefined } }, 'param "heat" must be numbers'],
  ])('is refused at once: %o', async (choreography, message) => {
    const { fx } = await play(heated({}));
    expect(() => choreograph(fx, choreography)).toThrow(message);
  });

  it('that shows later is thrown once the work is done, and a seek recovers', async () => {
    const { world, effect } = await load(effectOf({ spawn: { rate: 1 }, lifetime: 9 }));
    const [fx, other] = [world.spawn(effect), world.spawn(effect)];
    const cause = new Error('off the map');
    choreograph(fx, {
      position(time) {
        if (time > 2) throw cause;
        return [time, 0];
      },
    });
    expect(() => world.update(3)).toThrow(
      expect.objectContaining({
        message: "the choreography's position failed at 2.01667 s: off the map",
        cause,
      }),
    );
    expect([fx.time, other.time]).toEqual([3, 3]);
    expect(() => fx.seek(2.5)).toThrow('off the map');
    fx.seek(1.5);
    expectNear((await particlesOf(fx))[1].position, [1, 0, 0]);
  });

  it('is a call into the world, or a seek of days', async () => {
    const { fx } = await play(effectOf({}));
    expect(() => choreograph(fx, { position: () => [fx.count, 0] })).toThrow('count cannot be used inside');
    choreograph(fx, { position: circle });
    expect(() => fx.seek(1e9)).toThrow('at most 24 hours');
  });
});
