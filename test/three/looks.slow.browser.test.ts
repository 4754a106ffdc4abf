import { cpu } from 'iskra';
import { describe, it } from 'vitest';
import { squares } from '../gpu/scenery.js';
import { burst } from '../conformance/stage.js';
import { texture } from '../raster/scene.js';
import { BLACK, BLUE, expectColor, GREEN, onEachRenderer, RED, stage, wall, WHITE } from './stage.js';

onEachRenderer((kind) => {
  describe.each(['GPU', 'CPU'])('simulated on the %s', (simulator) => {
    const open = () => stage(kind, {}, simulator === 'CPU' ? { backend: cpu() } : {});

    it('draws both the opaque and the blended entries of a list, whichever is first', async () => {
      const { layer, scene, play, shoot } = await open();
      const opaque = { texture: 'square', blend: 'opaque', color: '#ff0000', size: [3, 0.5] };
      const added = { texture: 'square', blend: 'add', color: '#00ff00', size: [0.5, 3] };
      scene.add(wall(40, [0, 0, -1], { color: 'blue' }));
      for (const draw of [
        [opaque, added],
        [added, opaque],
      ]) {
        await play({ version: 1, emitters: [{ spawn: burst(1), size: 8, draw }] });
        const { at } = shoot();
        expectColor(at(8, 0), RED);
        expectColor(at(0, 8), [0, 255, 255]);
        layer.world.effects[0].dispose();
      }
    });

    it("subtracts from the scene, and leaves three's own blending as it was", async () => {
      const { scene, play, shoot } = await open();
      scene.add(wall(20, [0, 0, -1], { color: 'white' }));
      scene.add(wall(2, [0, 0, 1], { color: 'blue', transparent: true }));
      await play(squares({ color: '#ff00ff', draw: { blend: 'subtract' } }));
      for (const { at, rgba } of [shoot(), shoot()]) {
        expectColor(rgba(3, 3), [...GREEN, 255]);
        expectColor(at(7, 7), WHITE);
        expectColor(at(0, 0), BLUE);
      }
    });
  });

  it('draws the newest first, and what is behind before the rest', async () => {
    const { play, shoot } = await stage(kind);
    const pair = { spawn: burst(2), color: 'vec4(1 - index, index, 0, 1)', draw: { sort: 'newest' } };
    await play(squares(pair, { size: 16, color: '#0000ff', draw: { behind: true } }));
    const { at } = shoot();
    expectColor(at(0, 0), RED);
    expectColor(at(6, 0), BLUE);
  });

  it('turns a premultiplied texture about an axis, and adds its colour where it is clear', async () => {
    const { scene, play, shoot } = await stage(kind);
    scene.add(wall(8, [0, 0, -1], { color: 'blue' }));
    const draw = { texture: 'glow', premultiplied: true, axis: [1, 0, 0] };
    await play(squares({ size: [4, 24], draw }), { glow: texture(1, [[0, 255, 0, 0]]) });
    const { at } = shoot();
    expectColor(at(0, 0), [0, 255, 255]);
    expectColor(at(9, 0), GREEN);
    expectColor(at(0, 9), BLACK);
  });
});
