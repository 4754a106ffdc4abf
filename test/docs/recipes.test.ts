// The recipes' code, with the world and the files that it takes as given. snippets.test.ts loads their effects.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpu, createWorld } from 'iskra';
import { beam } from 'iskra/presets';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { blocksIn, codeOf } from './manual.js';

const PAGE = 'docs/recipes.md#';
const AsyncFunction = (async () => {}).constructor;
const image = { width: 1, height: 1, data: new Uint8Array([1, 2, 3, 255]) };

const CHECKS = {
  async 'use-a-preset'({ world, fx }) {
    world.update(0.5);
    const particles = (await fx.read()).emitters.flatMap((emitter) => emitter.particles);
    const misses = particles.map(({ position: [x, y, z] }) => Math.hypot(x - 3, y - 1, z + 4));
    expect(Math.min(...misses)).toBeLessThan(0.2);
  },
  async 'play-an-effect-once-at-a-point'({ world, fx }) {
    world.update(0.1);
    expect(fx.count).toBeGreaterThan(0);
    world.update(20);
    await fx.finished;
    expect(world.isIdle).toBe(true);
  },
  // Ten for each of three units. The last is due at the very end of the move.
  'leave-a-trail-behind-something': ({ fx }) => expect([30, 31]).toContain(fx.count),
  'change-an-effect-from-game-code'({ world, fx }) {
    world.update(0.505);
    expect(fx.count).toBe(Math.ceil(0.505 * 150));
    expect([...world.sprites()[0].color.subarray(0, 4)]).toEqual([0, 255, 0, 255]);
  },
  'use-your-own-picture'({ world, leaves }) {
    world.spawn(leaves);
    world.update(0.5);
    expect([...world.sprites()[0].texture.data]).toEqual([...image.data]);
  },
  'play-a-sound-when-a-particle-hits'({ world, sounds }) {
    world.update(0.9);
    expect(sounds).toEqual([[1, 0, 0].map((x) => expect.closeTo(x, 3))]);
  },
};

test.each(blocksIn('js').filter(({ id }) => id.startsWith(PAGE)))(
  '$id does its job',
  async ({ id, code }) => {
    const folder = scratch({
      'explosion.json': readFileSync('presets/explosion.json', 'utf8'),
      'trail.json': codeOf(`${PAGE}leave-a-trail-behind-something json`),
      'jet.json': codeOf(`${PAGE}change-an-effect-from-game-code json`),
    });
    const world = createWorld(cpu());
    onTestFinished(() => world.dispose());
    const load = world.load.bind(world);
    world.load = (source, options) =>
      load(typeof source === 'string' ? join(folder, source) : source, options);

    const declared = [...code.matchAll(/^const (\w+)/gm)].map(([, name]) => name);
    const body = code.replace("import { beam } from 'iskra/presets';", '');
    const run = AsyncFunction('world', 'beam', 'image', 'playSound', `${body}; return { ${declared} };`);
    const sounds = [];
    const made = await run(world, beam, image, (position) => sounds.push([...position]));
    await CHECKS[id.slice(PAGE.length, -' js'.length)]({ world, sounds, ...made });
  },
);
