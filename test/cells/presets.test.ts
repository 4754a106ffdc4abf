import { readFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { expect, test } from 'vitest';
import { shareOf, shownCells } from './support.js';

const presetUrl = (name) => new URL(`../../presets/${name}.json`, import.meta.url);

async function spawn(name, host = {}, seed = 0) {
  const world = createWorld(cpu(), host);
  const effect = await world.load(presetUrl(name));
  return { world, effect, fx: world.spawn(effect, { seed, position: [0.5, 0.5] }) };
}

test.each(['ascii-flame', 'ascii-flare', 'ascii-trail', 'ascii-explosion'])(
  '%s shows ASCII within its view',
  async (name) => {
    const { world, effect } = await spawn(name);
    world.update(0.5);
    const { center, height } = effect.view;
    const cells = shownCells(world);
    expect(cells.length).toBeGreaterThan(3);
    for (const { y, glyph } of cells) {
      expect(glyph).toMatch(/^[!-~]$/);
      expect(Math.abs(y + 0.5 - center[1])).toBeLessThan(height / 2);
    }
  },
);

test('the explosion is a patch, and two unseen bodies that fall, bounce and carry dying flames', async () => {
  const { world, fx } = await spawn('ascii-explosion', { isSolid: (_, y) => y < -2 });
  const frames = [];
  while (!fx.isFinished && frames.length < 600) {
    world.update(1 / 60);
    expect(world.sprites()).toEqual([]);
    for (const { y } of shownCells(world)) expect(y).toBeGreaterThanOrEqual(-2);
    frames.push(Object.fromEntries((await fx.read()).emitters.map((emitter) => [emitter.name, emitter])));
  }
  expect(fx.isFinished).toBe(true);
  expect(frames[0].blast.particles.length).toBeGreaterThan(8);
  expect(frames[30].blast.born).toBe(frames.at(-1).blast.born);
  expect(frames.at(-1).bodies.born).toBe(2);

  const flying = frames.filter(({ bodies }) => bodies.particles.length === 2);
  for (const body of [0, 1]) {
    const ways = flying.map(({ bodies }) => (bodies.particles[body].velocity[1] > 0 ? 'u' : 'd'));
    expect(ways.join('')).toMatch(/^u+d+u/);
  }
  const startLevels = flying.flatMap(({ bodies, flames }) =>
    flames.particles
      .filter(({ age }) => age < 1 / 120 + 0.005)
      .map(({ position: [x, y], level }) => {
        const gaps = bodies.particles.map(({ position }) =>
          Math.hypot(position[0] - x - 0.5, position[1] - y - 0.5),
        );
        expect(Math.min(...gaps)).toBeLessThan(1.5);
        return level;
      }),
  );
  expect(startLevels[0]).toBe(0);
  expect(startLevels.at(-1)).toBeGreaterThanOrEqual(5);
});

test.each(['ascii-flame', 'ascii-flare', 'ascii-trail'])(
  '%s changes its glyphs at many moments of a level, not all at once',
  async (name) => {
    const { world, fx } = await spawn(name);
    const { levelTime } = JSON.parse(readFileSync(presetUrl(name), 'utf8')).emitters[0];
    const glyphs = async () => (await fx.read()).emitters[0].particles.map(({ glyph }) => glyph);
    // The middle of each twelfth of one level, so that halves, thirds and quarters fall between readings.
    world.update((8 + 1 / 24) * levelTime);
    let before = await glyphs();
    const shares = [];
    for (let step = 1; step < 12; step++) {
      world.update(levelTime / 12);
      const after = await glyphs();
      if (after.length === before.length) shares.push(shareOf(after, (glyph, i) => glyph !== before[i]));
      before = after;
    }
    expect(shares.filter((share) => share > 0).length).toBeGreaterThanOrEqual(4);
    expect(Math.max(...shares)).toBeLessThan(1 / 2);
  },
);
