import { expect, it } from 'vitest';
import { expectNear, range } from './numbers.js';
import { advance, burst, CADENCES, paramsOf, pluck, xsOf, type Instance, type Stage } from './stage.js';

const childOf = async (fx: Instance, place = 1) => (await fx.read()).emitters[place];
const RANDOM = { position: 'vec3(0, random(0, 1), random(0, 1))' };
const distinct = (values: unknown[]) => new Set(values.map(String)).size;

function familyOf(parent: object, from: object, child: object, ...others: object[]) {
  return {
    version: 1,
    ...paramsOf({ heat: 10, amount: 2000 }),
    emitters: [
      { name: 'parent', spawn: burst(1), lifetime: 1, velocity: [1, 0, 0], ...parent },
      { name: 'child', from: { emitter: 'parent', on: 'follow', ...from }, lifetime: 10, ...child },
      ...others,
    ],
  };
}

/** Children whose number has no bound in the file. */
export function manyChildren({ load, play }: Stage) {
  const sources: [string, object, object][] = [
    ['perDistance', {}, { perDistance: 2000 }],
    ['a rate', {}, { rate: '200 * heat' }],
    ['a rate after an event', { on: 'birth' }, { rate: '200 * heat', duration: 1 }],
    ['a burst', { on: 'death' }, { bursts: [{ count: 'amount' }] }],
  ];

  it.each(sources)('makes all that %s asks for, and the first as a cap does', async (_, from, spawn) => {
    const readWith = async (cap: object) => {
      const file = familyOf({ spawn: burst(2) }, { ...from, ...cap }, { spawn, ...RANDOM });
      const { world, fx } = await play(file, { seed: 3 });
      advance(world, 1.1, [0.07]);
      return childOf(fx);
    };
    const [{ born, dropped, particles }, capped] = [
      await readWith({}),
      await readWith({ maxChildren: 1024 }),
    ];
    expect([born, dropped, capped.born]).toEqual([4000, 0, 2048]);
    expect(distinct(pluck(particles, 'index'))).toBe(4000);
    expect(distinct(particles.map(({ position }) => position.slice(1)))).toBe(4000);
    expectNear(particles.slice(0, 2048), capped.particles);
  });

  it.each(Object.entries(CADENCES))('spaces them evenly past the first 1,024, at %s', async (_, frames) => {
    const { world, fx } = await play(familyOf({}, {}, { spawn: { perDistance: 3000 }, size: 'index' }));
    advance(world, 1.1, frames);
    const { particles } = await childOf(fx);
    expectNear(
      xsOf(particles),
      range(3000).map((k) => k / 3000),
      1e-5,
    );
    expect(pluck(particles, 'size')).toEqual(range(3000));
  });

  it('keeps count over a long life, and seeks to the same children', async () => {
    const file = familyOf(
      { lifetime: 30 },
      {},
      { spawn: { rate: '700 * heat' }, lifetime: 0.0105, ...RANDOM },
    );
    const { world, effect } = await load(file);
    const [played, sought] = [world.spawn(effect, { seed: 1 }), world.spawn(effect, { seed: 1 })];
    advance(world, 29.99995, [0.25]);
    sought.seek(29.99995);
    expect((await childOf(played)).born).toBe(210_000);
    expectNear(await sought.read(), await played.read());
  });

  it('lays a large burst out as one, with one burstRandom', async () => {
    const child = { spawn: { bursts: [{ count: 'amount', every: 0.5 }] }, size: 'burstRandom(0, 1)' };
    const { world, fx } = await play(familyOf({ spawn: burst(2) }, {}, child));
    world.update(1);
    const sizes = pluck((await childOf(fx)).particles, 'size');
    expect([...new Set(sizes)].map((size) => sizes.filter((other) => other === size).length)).toEqual(
      Array(4).fill(2000),
    );
  });

  it('gives their children, and their events, indices of their own', async () => {
    const child = { spawn: { bursts: [{ count: 'amount' }] }, lifetime: 0.1, events: ['death'] };
    const grandchild = { from: { emitter: 'child', on: 'death' }, spawn: burst(2), ...RANDOM };
    const { world, fx } = await play(familyOf({ spawn: burst(2) }, { on: 'birth' }, child, grandchild));
    const deaths: number[] = [];
    fx.on('death', ({ index }) => deaths.push(index));
    world.update(0.05);
    const living = pluck((await childOf(fx)).particles, 'index');
    world.update(0.1);
    expect(deaths.sort((a, b) => a - b)).toEqual(living);
    const { particles } = await childOf(fx, 2);
    expect([distinct(pluck(particles, 'index')), distinct(pluck(particles, 'position'))]).toEqual([
      8000, 8000,
    ]);
  });

  it('holds them to maxParticles alone', async () => {
    // 2,000 fill the places in 0.1 s, and each place comes free 0.25 s later.
    const child = { spawn: { rate: '2000 * heat' }, lifetime: 0.24999, maxParticles: 2000 };
    const { world, fx } = await play(familyOf({}, {}, child));
    advance(world, 0.95);
    expect(await childOf(fx)).toMatchObject({ born: 8000, dropped: 11_000 });
  });

  it('counts as dropped what maxChildren leaves out, for parent after parent', async () => {
    // Each of 20 parents is asked for 13 births by its rate, and for 7 by each of its 2 bursts.
    const parent = { spawn: { rate: 10, duration: 2 }, lifetime: 0.25 };
    const spawn = { rate: '5 * heat', bursts: [{ count: 'heat - 3', every: 0.15 }] };
    const { world, fx } = await play(familyOf(parent, { maxChildren: 3 }, { spawn, lifetime: 0.05 }));
    advance(world, 3, [1 / 20]);
    const dropped = 20 * (13 - 3 + 2 * (7 - 3));
    expect(await childOf(fx)).toMatchObject({ born: 20 * 3 * 3, dropped });
    expect(fx.dropped).toBe(dropped);

    fx.seek(0.08);
    expect(await childOf(fx)).toMatchObject({ born: 6, dropped: 4 - 3 + (7 - 3) });
    // A GPU answers when its count is back.
    world.update(0.01);
    await expect.poll(() => fx.dropped, { timeout: 30_000 }).toBe(5 - 3 + (7 - 3));

    fx.seek(0);
    fx.set('heat', 2 ** 32 + 1024);
    world.update(0.01);
    expect((await childOf(fx)).dropped / 2 ** 32).toBeCloseTo(1.05, 3);
  });

  it('leaves a family on this back end if a bound or a cap is known', async () => {
    const backendsOf = async (from: object, spawn: object) =>
      (await load(familyOf({}, from, { spawn }))).effect.emitters.map(({ backend }) => backend);
    const [{ backend: own }] = (await load({ version: 1, emitters: [{}] })).effect.emitters;
    expect(await backendsOf({}, { rate: 'min(heat, 3000)' })).toEqual([own, own]);
    expect(await backendsOf({ maxChildren: 50 }, { perDistance: 5 })).toEqual([own, own]);
    expect((await backendsOf({}, { rate: 'heat' }))[1]).toMatch(/wasm|interpreter/);
  });
}
