import { cpu, createWorld } from 'iskra';
import { frameCells, frameView, rasterize } from 'iskra/raster';
import { expect, test } from 'vitest';
import { Painter } from '../../src/bake/painter.js';
import { createBakeJob } from '../../src/bake/job.js';
import { resolveSettings } from '../../src/bake/settings.js';
import { inOwnWorld } from '../../src/loading/own-world.js';
import { loadEffect } from '../../src/loading/load.js';
import { precompile } from '../../src/loading/precompile.js';
import { Placement } from '../../src/terminal/placement.js';

const view = { center: [1, 0], height: 2, width: 8 } as const;
/** A square of one unit that touches the view's right side. */
const banner = {
  version: 1,
  view,
  emitters: [
    {
      spawn: { bursts: [{ time: 0, count: 1 }] },
      position: [4.5, 0, 0],
      lifetime: 9,
      size: 1,
      draw: { texture: 'square' },
    },
  ],
};
const shownBy = ({ view, projection }) => [2 / projection[0] / view[0], 2 / projection[5] / view[5]];
const litIn = ({ data, width }) =>
  [...Array(data.length / 4).keys()].filter((i) => data[4 * i] > 127).map((i) => i % width);

test.each([
  [8, [16, 2]],
  [4, [8, 2]],
  [0.5, [8, 16]],
])('at an aspect of %s, both sides of the view fit, and one exactly', (aspect, sides) => {
  expect(shownBy(frameView(view, aspect))).toEqual(sides);
});

test('cells are twice as high as wide, and snapping never cuts the width', () => {
  expect(shownBy(frameCells(view, 80, 80))).toEqual([8, 4]);
  expect(shownBy(frameCells(view, 85, 80))[0]).toBeCloseTo(8.5);
});

test('a narrow terminal shows the whole width', () => {
  const placement = new Placement({ column: 0, row: 0, columns: 16, rows: 20 }, { view }, false);
  expect([placement.columnAt(-3), placement.columnAt(5)]).toEqual([0, 16]);
  expect(shownBy(placement.toCamera())).toEqual([8, 20]);
});

test.each([0, -1, NaN, Infinity])('a width of %s is refused', async (width) => {
  const bad = { ...view, width };
  expect(() => frameView(bad, 1)).toThrow(/width/);
  expect(() => new Placement({ column: 0, row: 0, columns: 9, rows: 9 }, { view: bad }, false)).toThrow(
    /width/,
  );
  await expect(createWorld(cpu()).load({ ...banner, view: bad })).rejects.toThrow(/view\.width/);
});

test.each(['source', 'compiled'])(
  'an effect from %s keeps its width, and spawns by its height',
  async (form) => {
    const world = createWorld(cpu());
    const effect = await world.load(form === 'source' ? banner : (await precompile(banner, {})).compiled);
    expect(effect.view).toEqual(view);
    world.spawn(effect, { height: 2 });
    world.update(0.1);
    const canvas = { width: 16, height: 16, background: [0, 0, 0, 1] } as const;
    expect(litIn(rasterize(world.sprites(), { ...canvas, view: effect.view }))).toEqual([14, 15, 14, 15]);
    expect(litIn((await Painter.open(effect, canvas, frameView(effect.view, 1))).paint(world))).toEqual([
      14, 15, 14, 15,
    ]);
  },
);

test('a bake keeps the width', async () => {
  const loaded = await loadEffect(banner, {}, { yDown: false, isSolid: undefined });
  const settings = resolveSettings({ duration: 1 }, { noun: 'a bake' }, () => {});
  const job = await createBakeJob(loaded, settings, { load: inOwnWorld(), note() {} });
  expect(job.view).toEqual(view);
});
