import { readdirSync } from 'node:fs';
import { cpu, createWorld, type Bounds } from 'iskra';
import { expect, it } from 'vitest';
import { coveredBy, excessOf } from '../reliability/random/outside.js';
import { isSampled } from './sample.js';

const diagonalOf = ({ min, max }: Bounds) => Math.hypot(max[0] - min[0], max[1] - min[1]);

const names = readdirSync('presets').filter(isSampled);

it.each(names)('%s stays within bounds that are under 8 times its size', async (name) => {
  const world = createWorld(cpu());
  const effect = await world.load(`presets/${name}`);
  const fx = world.spawn(effect, { seed: 3 });
  let largest = 0;
  for (let i = 0; i < 22; i++) {
    world.update(0.2);
    const covered = coveredBy(world);
    if (!covered) continue;
    expect(excessOf(covered, fx.bounds!)).toBe(0);
    const [batch] = world.sprites();
    const pixels = batch?.sizeUnit === 'pixels' ? Math.max(...batch.width.subarray(0, batch.count)) : 0;
    largest = Math.max(largest, diagonalOf(covered) + pixels);
  }
  expect(diagonalOf(fx.bounds!) / largest).toBeLessThan(8);
  world.dispose();
});
