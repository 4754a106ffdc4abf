import { expect, it, vi } from 'vitest';
import { squares } from '../gpu/scenery.js';
import { BLACK, onEachRenderer, stage, WHITE } from './stage.js';

onEachRenderer((kind) => {
  it('draws nothing after a listener has disposed the layer', async () => {
    const { layer, play, shoot } = await stage(kind);
    const fx = await play(squares({}, { spawn: { rate: 9 }, lifetime: 0.2, events: ['death'] }));
    expect(shoot().at()).toEqual(WHITE);
    const listener = vi.fn(() => layer.dispose());
    fx.on('death', listener);
    layer.world.update(1);
    expect([shoot().at(), listener.mock.calls.length]).toEqual([BLACK, 1]);
  });

  it('moves every effect on, and stays in the scene, where isSolid tries to dispose the layer', async () => {
    let isHarmless = true;
    const isSolid = () => (isHarmless || layer.dispose(), false);
    const { layer, play, shoot } = await stage(kind, {}, { isSolid });
    await play(squares({ size: 2, velocity: [10, 0, 0], colliders: [{ type: 'map' }] }));
    await play(squares({ size: 2, velocity: [0, 10, 0] }));
    isHarmless = false;
    expect(() => layer.world.update(0.8)).toThrow('dispose cannot be used inside isSolid');
    const { at } = shoot();
    expect([at(10, 0), at(0, 9), at()]).toEqual([WHITE, WHITE, BLACK]);
  });
});
