import { cpu, createWorld } from 'iskra';
import { expect, it } from 'vitest';

const once = { bursts: [{ count: 1 }] };
const child = (name, emitter, on = 'death', rest = {}) => ({
  name,
  from: { emitter, on },
  spawn: once,
  ...rest,
});
const load = (emitters) => createWorld(cpu()).load({ version: 1, emitters });
const issuesOf = (emitters) =>
  load(emitters).then(
    () => [],
    ({ issues }) => issues,
  );
const chain = (links) => [
  { name: 'e0', spawn: once },
  ...Array.from({ length: links }, (_, i) => child(`e${i + 1}`, `e${i}`)),
];

it.each([
  [
    'a misspelt parent',
    [{ name: 'rocket' }, child('a', 'roket')],
    'emitters[1].from.emitter',
    /did you mean "rocket"/,
  ],
  ['its own child', [child('a', 'a')], 'emitters[0].from.emitter', /cycle: "a" from "a"/],
  [
    'a cycle',
    [child('tail', 'a'), child('a', 'b'), child('b', 'a')],
    'emitters[1].from.emitter',
    /"a" from "b" from "a"/,
  ],
  ['a chain 9 deep', chain(9), 'emitters[9].from.emitter', /limit of 8/],
  [
    'collisions of a parent with no colliders',
    [{ name: 'p' }, child('a', 'p', 'collision')],
    'emitters[1].from.on',
    /no colliders/,
  ],
  [
    'an endless rate after an event',
    [{ name: 'p' }, child('a', 'p', 'death', { spawn: { rate: 5 } })],
    'emitters[1].spawn',
    /"duration"/,
  ],
  [
    'a child with no spawn',
    [{ name: 'p' }, child('a', 'p', 'death', { spawn: {} })],
    'emitters[1].spawn',
    /needs a "spawn"/,
  ],
  [
    'a parent in an emitter with none',
    [{ size: 'parent.size' }],
    'emitters[0].size',
    /only for an emitter with "from"/,
  ],
  [
    'a misspelt value of the parent',
    [{ name: 'p' }, child('a', 'p', 'birth', { size: 'parent.sise' })],
    'emitters[1].size',
    /"parent.size"/,
  ],
  [
    'a parent in the spawn of a child',
    [{ name: 'p' }, child('a', 'p', 'death', { spawn: { bursts: [{ count: 'parent.size' }] } })],
    'emitters[1].spawn.bursts[0].count',
    /spawn sees only params and time, not "parent"/,
  ],
  [
    'children that pass the limit of particles',
    [
      { name: 'p', spawn: { bursts: [{ count: 4097 }] } },
      child('a', 'p', 'death', { spawn: { bursts: [{ count: 4096 }] } }),
    ],
    'emitters[1].spawn.bursts[0].count',
    /16,777,216/,
  ],
])('refuses %s', async (_, emitters, path, message) => {
  expect(await issuesOf(emitters)).toEqual([{ path, message: expect.stringMatching(message) }]);
});

it('plays a chain 8 deep to its last link', async () => {
  const world = createWorld(cpu());
  const fx = world.spawn(await world.load({ version: 1, emitters: chain(8) }));
  world.update(8.5);
  expect((await fx.read()).emitters.map(({ born, particles }) => [born, particles.length]).slice(7)).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

it('counts the children that a cap skips without going through them', async () => {
  const world = createWorld(cpu());
  const parent = { name: 'p', spawn: { bursts: [{ count: 4000 }] } };
  const crowd = child('a', 'p', 'death', { spawn: { bursts: [{ count: 4000 }] }, maxParticles: 10 });
  const fx = world.spawn(await world.load({ version: 1, emitters: [parent, crowd] }));
  world.update(1.5);
  expect((await fx.read()).emitters[1]).toMatchObject({ born: 10, dropped: 4000 * 4000 - 10 });
});

it('draws children in the order of their indices, not of their births', async () => {
  const world = createWorld(cpu());
  const parent = {
    name: 'p',
    spawn: { bursts: [{ count: 300 }] },
    lifetime: { min: 0.1, max: 0.5 },
    draw: { type: 'none' },
  };
  const effect = await world.load({
    version: 1,
    emitters: [parent, child('a', 'p', 'death', { size: 'index' })],
  });
  world.spawn(effect);
  world.spawn(effect);
  world.update(0.6);
  const [{ count, width }] = world.sprites();
  expect([...width.subarray(0, count)]).toEqual(Array.from({ length: 600 }, (_, i) => i % 300));
});
