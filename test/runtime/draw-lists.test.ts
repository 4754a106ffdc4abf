import { describe, expect, it } from 'vitest';
import { issueOf } from '../compiler/support.js';
import { advance, burst, effectOf, type Instance, type World } from '../conformance/stage.js';
import { copyColumns, interpreter, wasm } from './support.js';

const DRAWS = [
  { texture: 'square' },
  { type: 'trail', length: 0.2, size: 0.5, color: '#ff0000' },
  { type: 'stretched', stretch: 0.1 },
];
const SPRAY = {
  name: 'spray',
  shape: { type: 'sphere' },
  speed: { min: 2, max: 4 },
  lifetime: { min: 0.3, max: 0.6 },
};
const BOUNCING = {
  ...SPRAY,
  forces: [
    { type: 'gravity', value: [0, -30, 0] },
    { type: 'turbulence', value: 5 },
  ],
  colliders: [{ type: 'plane', point: [0, -1.2, 0] }],
};

const FILES: Record<string, (draw: object) => object[]> = {
  'in closed form, under a cap': (draw) => [{ ...SPRAY, spawn: { rate: 50 }, maxParticles: 12, draw }],
  'stepped and local': (draw) => [{ ...BOUNCING, spawn: { rate: 30, ...burst(3) }, space: 'local', draw }],
  'a stepped child': (draw) => [
    { name: 'parent', spawn: { rate: 9 }, lifetime: 0.2, draw: { type: 'none' } },
    { ...BOUNCING, from: { emitter: 'parent', on: 'death' }, spawn: burst(3), draw },
  ],
};

function perform(world: World, fx: Instance) {
  advance(world, 0.4);
  fx.moveTo([3, 1, 0]);
  fx.emit(4);
  world.update(0.123);
}

describe.each(Object.entries(FILES))('a list of drawings, %s', (_, emittersOf) => {
  it('draws what each would alone, and counts once', async () => {
    const play = async (draw: object) => {
      const { world, fx } = await interpreter.play({ version: 1, emitters: emittersOf(draw) }, { seed: 1 });
      world.quality = 0.7;
      perform(world, fx);
      const played = { columns: copyColumns(world), reading: await fx.read(), count: fx.count };
      fx.seek(7.3);
      return { ...played, sought: copyColumns(world), rows: world.stats.emitters.length };
    };
    const [together, ...alone] = await Promise.all([DRAWS, ...DRAWS].map(play));
    expect(together.count).toBeGreaterThan(3);
    expect(together).toEqual({
      ...alone[0],
      columns: alone.flatMap(({ columns }) => columns),
      sought: alone.flatMap(({ sought }) => sought),
    });
  });
});

it('has bounds that hold every drawing, and tells of a death once', async () => {
  const draw = [{}, { type: 'mesh', size: 10, blend: 'add' }];
  const { world, fx } = await wasm.play(effectOf({ spawn: burst(1), events: ['death'], draw }));
  let deaths = 0;
  fx.on('death', () => deaths++);
  world.update(0.5);
  expect(fx.bounds!.max[0]).toBeGreaterThanOrEqual(5);
  advance(world, 0.6);
  expect(deaths).toBe(1);
  expect(fx.isFinished).toBe(true);
});

it('names the entry that has a mistake', async () => {
  const { path } = await issueOf(effectOf({ draw: [{}, { size: 'nonsense' }] }));
  expect(path).toBe('emitters[0].draw[1].size');
});
