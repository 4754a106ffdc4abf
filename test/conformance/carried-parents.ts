import { expect, it } from 'vitest';
import { expectNear, range, turn, Z } from './numbers.js';
import { burst, CADENCES, pluck, xsOf, type Instance, type Stage, type World } from './stage.js';

const STEPPED = { type: 'acceleration', value: 'vec3(0, 0, age > 1000 ? 1 : 0)' };
const cadences = [...Object.entries(CADENCES), ['one update', [9]] as [string, number[]]];

const familyOf = (parent: object = {}, child: object = {}, from: object = {}) => ({
  version: 1,
  emitters: [
    { name: 'parent', space: 'local', spawn: burst(1), lifetime: 10, ...parent },
    {
      from: { emitter: 'parent', on: 'follow', ...from },
      spawn: { perDistance: 10 },
      lifetime: 20,
      ...child,
    },
  ],
});
const trailOf = async (fx: Instance) => (await fx.read()).emitters.at(-1)?.particles ?? [];

/** Moves the instance along x at a steady speed. */
function carry(world: World, fx: Instance, from: number, to: number, seconds: number, frames: number[]) {
  for (let frame = 0, done = 0; done < seconds - 1e-12; frame++) {
    const dt = Math.min(frames[frame % frames.length], seconds - done);
    done += dt;
    fx.moveTo([from + ((to - from) * done) / seconds, 0, 0]);
    world.update(dt);
  }
}

export function carriedParents({ play }: Stage) {
  it.each(cadences)('leaves a trail where the instance carries it, at %s', async (_, frames) => {
    const { world, fx } = await play(familyOf());
    carry(world, fx, 0, 5, 1, frames);
    world.update(0.5);
    expectNear(
      await trailOf(fx),
      range(50).map((k) => ({ position: [k / 10, 0, 0], age: 1.5 - k / 50 })),
    );
  });

  it.each([0, 1e-4, 0.004])('counts each move of %d s, there and back within a tick', async (dt) => {
    const { world, fx } = await play(familyOf());
    world.update(7.002);
    for (const x of [5, 0]) {
      fx.moveTo([x, 0, 0]);
      world.update(dt);
    }
    expectNear(
      xsOf(await trailOf(fx)),
      range(100).map((k) => 5 - Math.abs(5 - k / 10)),
    );
  });

  it.each([
    ['in closed form', []],
    ['stepped', [STEPPED]],
  ])("adds the parent's own motion, under the instance's rotation and scale, %s", async (_, forces) => {
    // In the world it goes 4 a second along y and 3 along x, which is 2.5 of the effect's units.
    const file = familyOf({ velocity: [2, 0, 0], lifetime: 2, forces }, {}, { inheritVelocity: 1 });
    const { world, fx } = await play(file, { rotation: turn(Z, 90), scale: 2 });
    carry(world, fx, 0, 9, 3, CADENCES['uneven steps']);
    expectNear(
      await trailOf(fx),
      range(50).map((k) => ({ age: 3 - k / 25, velocity: [3, 4, 0], position: [9, 12, 0] })),
    );
  });

  it('leaves none where the two motions cancel', async () => {
    const { world, fx } = await play(familyOf({ velocity: [-5, 0, 0] }));
    carry(world, fx, 0, 5, 1, CADENCES['144 Hz']);
    expect((await trailOf(fx)).length).toBeLessThanOrEqual(1);
  });

  it('counts only within the life of each parent, after the delay and for the duration', async () => {
    const parent = { spawn: { delay: 0.203, rate: 2, duration: 1 } };
    const { world, fx } = await play(
      familyOf(parent, { spawn: { perDistance: 1, delay: 0.1, duration: 0.25 } }),
    );
    carry(world, fx, 0, 20, 2, CADENCES['30 Hz']);
    expectNear(xsOf(await trailOf(fx)), [3.03, 4.03, 5.03, 8.03, 9.03, 10.03]);
  });

  it.each([60, 144])('follows a parent that the instance swings round, at %d Hz', async (hertz) => {
    const { world, fx } = await play(familyOf({ position: [1, 0, 0] }), { rotation: turn(Z, -40) });
    fx.rotateTo(turn(Z, 0));
    world.update(0.1);
    for (let frame = 1; frame <= hertz; frame++) {
      fx.rotateTo(turn(Z, (180 * frame) / hertz));
      world.update(1 / hertz);
    }
    expectNear(
      pluck(await trailOf(fx), 'position'),
      range(32).map((k) => [Math.cos(k / 10), Math.sin(k / 10), 0]),
      0.001,
    );
  });

  it('follows a parent that a change of scale shifts', async () => {
    const { world, fx } = await play(familyOf({ position: [1, 0, 0] }));
    world.update(0.1);
    fx.setScale(2);
    world.update(0.1);
    expectNear(xsOf(await trailOf(fx)), [1, 1.2, 1.4, 1.6, 1.8]);
  });

  it('takes a teleport, with its turn, and a move while paused for no travel', async () => {
    const { world, fx } = await play(familyOf({ position: [0, 1, 0] }));
    world.update(0.105);
    fx.teleport([50, 0, 0]);
    fx.rotateTo(turn(Z, 180));
    world.update(0.1);
    fx.setTimeScale(0);
    carry(world, fx, 50, 100, 0.1, [0.1]);
    fx.setTimeScale(1);
    carry(world, fx, 100, 101, 0.1, [0.1]);
    expectNear(
      pluck(await trailOf(fx), 'position'),
      range(10).map((k) => [100 + k / 10, -1, 0]),
    );
  });

  it('sees the moves through a chain, and in a long update that somebody listens to', async () => {
    const file = familyOf({ from: { emitter: 'root', on: 'death' }, lifetime: 3, events: ['death'] });
    const root = { name: 'root', spawn: { rate: 0.5, duration: 4 }, lifetime: 0.5 };
    const { world, fx } = await play({ ...file, emitters: [root, ...file.emitters] });
    fx.on('death', () => {});
    carry(world, fx, 0, 12, 12, [12]);
    expectNear(
      xsOf(await trailOf(fx)),
      [0, 2].flatMap((first) => range(30).map((k) => first + k / 10)),
    );
  });

  it('does not count the moves for a local child, which goes along', async () => {
    const { world, fx } = await play(familyOf({}, { space: 'local' }));
    carry(world, fx, 0, 5, 1, [0.1]);
    expect(await trailOf(fx)).toEqual([]);
  });

  it.each([
    ['follow', { rate: 1, duration: 0.5 }],
    ['death', burst(1)],
    ['death', { delay: 0.1, ...burst(1) }],
  ])("shows a child on %s its parent's velocity in the world: %j", async (on, spawn) => {
    const child = { spawn, size: 'parent.velocity.x' };
    const { world, fx } = await play(
      familyOf({ speed: 2, lifetime: 0.5 }, child, { on, inheritVelocity: 0.5 }),
    );
    carry(world, fx, 0, 4, 1, [0.1]);
    expectNear(await trailOf(fx), [{ velocity: [2, 1, 0], size: 4 }]);
  });
}
