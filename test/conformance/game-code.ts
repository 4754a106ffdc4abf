import type { ParticleEvent } from 'iskra';
import { describe, expect, it } from 'vitest';
import { expectNear, range } from './numbers.js';
import { advance, burst, CADENCES, effectOf, type Instance, type Stage } from './stage.js';

const cadences = [...Object.entries(CADENCES), ['one update', [9]] as [string, number[]]];

function hear(fx: Instance, ...types: ParticleEvent['type'][]) {
  const events: ParticleEvent[] = [];
  for (const type of types) fx.on(type, (event) => events.push(event));
  return events;
}

function counting({ play }: Stage) {
  const settled = (count: () => unknown) => expect.poll(count, { interval: 5, timeout: 20_000 });

  it('counts the living of each instance and of the world, children too', async () => {
    const { world, effect, fx } = await play({
      version: 1,
      emitters: [
        { name: 'shell', spawn: burst(1000), lifetime: 'index < 300 ? 0.5 : 2' },
        { from: { emitter: 'shell', on: 'death' }, spawn: { delay: 0.05, ...burst(3) } },
      ],
    });
    advance(world, 0.25);
    const late = world.spawn(effect);
    advance(world, 0.25);
    await settled(() => fx.count).toBe(700);
    advance(world, 0.1);
    await settled(() => [fx.count, late.count, world.count]).toEqual([1600, 1000, 2600]);
    fx.skip();
    expect([fx.count, world.count]).toEqual([0, 1000]);
  });

  it('follows a stream whose storage goes round', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 1000 }, lifetime: 0.3005 }));
    for (let round = 0; round < 3; round++) {
      advance(world, 0.4, [0.1]);
      await settled(() => fx.count).toBe(300);
    }
    fx.stop();
    advance(world, 0.1);
    await settled(() => fx.count).toBe(200);
  });
}

function telling({ play }: Stage) {
  const stream = {
    spawn: { rate: 10, duration: 0.5 },
    lifetime: 0.5,
    velocity: [2, 1, 0],
    events: ['death'],
  };

  it.each(cadences)('tells of each death once, at %s', async (_, frames) => {
    const { world, effect, fx } = await play(
      effectOf(stream),
      { position: [1, 1], scale: 2 },
      { yDown: true },
    );
    expect(effect.emitters[0].backend).toMatch(/wasm|interpreter/);
    const events = hear(fx, 'death');
    advance(world, 9, frames);
    const death = { type: 'death', emitter: 'main', position: [3, 0, 0], velocity: [4, -2, 0] };
    expectNear(
      events,
      range(5).map((index) => ({ ...death, index, time: 0.5 + index / 10 })),
    );
    expect(fx.isFinished).toBe(true);
  });

  it.each(cadences)('tells of each bounce once, at %s', async (_, frames) => {
    // From a height of 1 under an acceleration of 8, it lands after 0.5 s at a speed of 4.
    const { world, fx } = await play(
      effectOf({
        spawn: { delay: 0.005, ...burst(1) },
        lifetime: 1.3,
        position: [0, 1, 0],
        velocity: [1, 0, 0],
        forces: [{ type: 'acceleration', value: [0, -8, 0] }],
        colliders: [{ type: 'plane', bounce: 0.5, friction: 0 }],
        events: ['collision', 'death'],
      }),
    );
    const events = hear(fx, 'collision', 'death');
    advance(world, 2, frames);
    const bounce = (x: number, speed: number) => ({
      type: 'collision',
      time: x + 0.005,
      position: [x, 0, 0],
      velocity: [1, speed, 0],
    });
    expectNear(
      events,
      [bounce(0.5, 4 / 2), bounce(1, 4 / 4), bounce(1.25, 4 / 8), { type: 'death', time: 1.305 }],
      0.005,
    );
  });

  it.each(cadences)('places the death of a local child on a moving instance, at %s', async (_, frames) => {
    const { world, fx } = await play({
      version: 1,
      emitters: [
        { name: 'shell', space: 'local', spawn: burst(2), lifetime: 0.21 },
        {
          name: 'spark',
          space: 'local',
          from: { emitter: 'shell', on: 'death' },
          spawn: burst(2),
          lifetime: 0.3,
          events: ['death'],
        },
      ],
    });
    const events = hear(fx, 'death');
    for (let frame = 0; world.time < 1; frame++) {
      const dt = frames[frame % frames.length];
      fx.moveTo([2 * (world.time + dt), 0]);
      world.update(dt);
    }
    expectNear(
      events,
      range(4).map((index) => ({ emitter: 'spark', index, time: 0.51, position: [1.02, 0, 0] })),
    );
  });

  it.each([30, 1e9])('tells of the deaths early in an update of %d s', async (seconds) => {
    const { world, fx } = await play(effectOf({ spawn: burst(5), lifetime: 2, events: ['death'] }));
    const events = hear(fx, 'death');
    world.update(seconds);
    expectNear(
      events,
      range(5).map((index) => ({ index, time: 2 })),
    );
    expect(fx.isFinished).toBe(true);
  });

  it('tells of each death in a day of long pauses, to a listener of the world', async () => {
    const spawn = { bursts: [{ count: 2, every: 4000 }] };
    const { world } = await play(effectOf({ spawn, lifetime: 0.25, events: ['death'] }));
    const events: ParticleEvent[] = [];
    world.on('death', (event) => events.push(event));
    world.update(0.1);
    world.update(86_400);
    expectNear(
      events,
      range(44).map((index) => ({ index, time: (index >> 1) * 4000 + 0.25 })),
    );
  });

  it("tells of a child's collisions and deaths throughout a long update, and leaves what a seek does", async () => {
    const { world, effect, fx } = await play(
      {
        version: 1,
        emitters: [
          { name: 'shell', spawn: { rate: 2 }, lifetime: 0.705, position: [0, 1, 0] },
          {
            name: 'spark',
            from: { emitter: 'shell', on: 'death' },
            spawn: burst(1),
            velocity: [0, -2, 0],
            colliders: [{ type: 'plane', bounce: 1 }],
            events: ['collision', 'death'],
          },
        ],
      },
      { seed: 1 },
    );
    const [collisions, deaths] = [hear(fx, 'collision'), hear(fx, 'death')];
    world.update(25);
    const after = (count: number, delay: number) =>
      range(count).map((index) => ({ index, time: index / 2 + delay }));
    expectNear([collisions, deaths], [after(48, 1.205), after(47, 1.705)]);
    const sought = world.spawn(effect, { seed: 1 });
    sought.seek(25);
    expectNear(await fx.read(), await sought.read());
  });

  it('skips the time whose events nobody hears', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 0.55, events: ['death'] }));
    world.update(1e9);
    const events = hear(fx, 'death');
    fx.seek(1e9);
    expect([fx.count, events]).toEqual([5, []]);
  });

  it('tells nothing of a prewarm, a seek or a skip', async () => {
    const { world, effect } = await play(effectOf(stream), { timeScale: 0 });
    const events: number[][] = [];
    world.on('death', ({ index, time }) => events.push([index, time]));
    const fx = world.spawn(effect, { prewarm: 0.55 });
    advance(world, 0.1);
    fx.seek(0.2);
    advance(world, 0.1);
    fx.skip();
    advance(world, 1);
    expectNear(events, [
      [1, 0.05],
      [3, 0.25],
    ]);
  });
}

export function gameCode(stage: Stage) {
  describe('count', () => counting(stage));
  describe('events', () => telling(stage));
}
