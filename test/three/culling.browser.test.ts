import { expect, it } from 'vitest';
import { squares } from '../gpu/scenery.js';
import { onEachRenderer, SIDE, stage, WHITE } from './stage.js';

onEachRenderer((kind) => {
  it('culls a size in pixels by its size in the viewport, and only with autoCull', async () => {
    const { renderer, layer, shoot } = await stage(kind);
    const { world } = layer;
    const effect = await world.load(squares({ size: 20, draw: { sizeUnit: 'pixels' } }));
    // The first reaches 2 pixels into the picture. The second stays 10 out of it, or 6 if it were turned.
    for (const past of [8, 20]) world.spawn(effect, { position: [SIDE / 2 + past, 0, 0] });
    const asleep = () => (world.update(0.1), shoot(), world.update(0.1), world.stats.asleep);
    expect(asleep()).toBe(1);
    expect(shoot().at(SIDE / 2 - 1, 0)).toEqual(WHITE);
    // In a quarter of the width, both reach into the picture.
    renderer.setViewport(0, 0, SIDE / 4, SIDE / 4);
    expect(asleep()).toBe(0);
    renderer.setViewport(0, 0, SIDE, SIDE);
    expect(asleep()).toBe(1);
    layer.autoCull = false;
    expect(asleep()).toBe(0);
  });
});
