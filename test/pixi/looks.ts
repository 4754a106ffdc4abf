import { Graphics } from 'pixi.js';
import { describe, inject, test } from 'vitest';
import { burst } from '../conformance/stage.js';
import { texture } from '../raster/scene.js';
import { dot, expectColor, shoot, show, SIDE, useApp, type Api } from './stage.js';

const square = (side: number, color: number) =>
  new Graphics().rect((SIDE - side) / 2, (SIDE - side) / 2, side, side).fill(color);

export function describeLooks(api: Api) {
  describe.runIf(inject('isThorough'))('looks', () => {
    const shared = useApp(api);

    test("subtracts from the stage, and leaves Pixi's own blending as it was", async () => {
      const { app } = shared;
      app.stage.addChild(square(40, 0xffffff));
      await show(app, dot({ color: '#ff00ff' }, { blend: 'subtract' }));
      app.stage.addChild(square(4, 0x0000ff));
      for (const { at } of [shoot(app), shoot(app)]) {
        expectColor(at(38, 38), [0, 255, 0, 255]);
        expectColor(at(46, 46), [255, 255, 255]);
        expectColor(at(32, 32), [0, 0, 255]);
      }
    });

    test('draws a list, with the newest first and one entry behind', async () => {
      const draw = [
        { texture: 'square', sort: 'newest' },
        { texture: 'square', behind: true, size: 2, color: '#0000ff' },
      ];
      await show(shared.app, dot({ spawn: burst(2), color: 'vec4(1 - index, index, 1, 1)', draw }));
      const { at } = shoot(shared.app);
      expectColor(at(32, 32), [255, 0, 255]);
      expectColor(at(44, 32), [0, 0, 255]);
    });

    test('turns a premultiplied texture about an axis', async () => {
      shared.app.stage.addChild(square(8, 0x0000ff));
      const draw = { texture: 'glow', premultiplied: true, axis: [1, 1, 0] };
      const textures = { glow: texture(1, [[0, 255, 0, 0]]) };
      await show(shared.app, dot({ size: [8, 48] }, draw), { textures });
      const { at } = shoot(shared.app);
      expectColor(at(32, 32), [0, 255, 255]);
      expectColor(at(44, 20), [0, 255, 0]);
      expectColor(at(44, 44), [0, 0, 0]);
    });
  });
}
