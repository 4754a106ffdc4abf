import { readdirSync, readFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { describe, expect, it } from 'vitest';
import { isSampled } from './sample.js';

const presets = readdirSync('presets')
  .map((file) => JSON.parse(readFileSync(`presets/${file}`, 'utf8')))
  // Cell effects have tests of their own.
  .filter(({ emitters }) => emitters.every(({ type }) => type !== 'cells'));

/** For a preset with no `still`: late enough for a rocket to have burst, and early enough for an explosion to linger. */
const MOMENT = 1.4;

describe.each(presets)('$name', (file) => {
  async function start(params = {}) {
    const world = createWorld(cpu());
    const effect = await world.load(file);
    return { world, effect, fx: world.spawn(effect, { seed: 3, params }) };
  }

  it('shows something inside its view', async () => {
    const { world, effect, fx } = await start();
    fx.seek(file.still ?? MOMENT);
    const { data } = rasterize(world.sprites(), { width: 160, height: 120, view: effect.view });
    expect(data.filter((byte, i) => i % 4 < 3 && byte > 12).length).toBeGreaterThan(100);
  });

  const costly = it.runIf(isSampled(file.name));

  costly.each(['default', 'min', 'max'])('loses no particle with every param at its %s', async (end) => {
    const params = Object.entries<Record<string, unknown>>(file.params ?? {});
    const { world, fx } = await start(
      Object.fromEntries(params.map(([name, param]) => [name, param[end] ?? param.default])),
    );
    for (let i = 0; i < 16; i++) world.update(0.25);
    for (const [i, { name, nonFinite, dropped }] of (await fx.read()).emitters.entries()) {
      expect(nonFinite, name).toBe(0);
      // A cap is meant to skip births.
      if (!file.emitters[i].maxParticles) expect(dropped, name).toBe(0);
    }
  });

  costly('holds after a seek what it holds after playing', async () => {
    const [played, sought] = [await start(), await start()];
    const frames = file.still === undefined ? 123 : Math.ceil(64 * file.still);
    for (let i = 0; i < frames; i++) played.world.update(1 / 64);
    sought.fx.seek(frames / 64);
    const [wanted, got] = [await played.fx.read(), await sought.fx.read()].map(({ emitters }) =>
      emitters.flatMap(({ particles }) => particles),
    );
    expect(wanted.length).toBeGreaterThan(0);
    expect(got.map(({ index }) => index)).toEqual(wanted.map(({ index }) => index));
    const errors = got.flatMap(({ position }, i) =>
      position.map((x, axis) => Math.abs(x - wanted[i].position[axis])),
    );
    expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-4 * played.effect.view.height);
  });

  it('is on the page of presets, with its params', () => {
    const rows = readFileSync('docs/presets.md', 'utf8').split('\n');
    const row = rows.find((line) => line.includes(`(images/${file.name}.png)`));
    for (const name of [file.name, ...Object.keys(file.params ?? {})]) expect(row).toContain(`\`${name}\``);
  });
});
