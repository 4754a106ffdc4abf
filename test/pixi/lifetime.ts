import { createLayer } from 'iskra/pixi';
import * as pixi from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import page from '../../docs/pixi.md?raw';
import { checkVersion } from '../../src/hosts/pixi/internals.js';
import { callsDuring, COMPILES, leftOver, namesOf, READBACKS } from '../gpu/calls.js';
import { fireworks } from '../gpu/effects.js';
import { createApp, dot, expectColor, shoot, show, useApp, type Api } from './stage.js';

const WHITE = [255, 255, 255];

export function describeLifetime(api: Api) {
  describe('living in Pixi', () => {
    const shared = useApp(api);

    test('a burst right after load is drawn with no compiling and no readback', async () => {
      const { app } = shared;
      const layer = app.stage.addChild(await createLayer(app.renderer));
      onTestFinished(() => layer.destroy());
      const effect = await layer.world.load(dot());
      const calls = await callsDuring(() => {
        layer.world.spawn(effect, { position: [10, 50] });
        layer.world.update(0.01);
        expectColor(shoot(app).at(10, 50), WHITE);
      });
      expect([...namesOf(calls, COMPILES), ...namesOf(calls, READBACKS)]).toEqual([]);
    });

    test('destroy and dispose free every GPU object and listener', async () => {
      const { app } = shared;
      const listeners = () => Object.values(app.renderer.runners).map(({ items }) => items.length);
      // Pixi makes a buffer of its own in its first frame.
      app.render();
      const before = listeners();
      const calls = await callsDuring(async () => {
        const layer = await show(app, fireworks);
        layer.world.update(0.5);
        app.render();
        layer.destroy();
        app.render();
      });
      expect(namesOf(calls, /^createBuffer$/)).not.toEqual([]);
      expect(leftOver(calls)).toEqual([]);
      for (let round = 0; round < 1000; round++) (await createLayer(app.renderer)).dispose();
      expect(listeners()).toEqual(before);
      expect(app.stage.children).toEqual([]);
    });

    test('a listener may destroy the layer, and isSolid is refused with the layer whole', async () => {
      const { app } = shared;
      let isHarmless = true;
      const isSolid = () => (isHarmless || layer.destroy(), false);
      const layer = app.stage.addChild(await createLayer(app.renderer, { isSolid }));
      const file = dot({
        velocity: [40, 0, 0],
        lifetime: 2,
        colliders: [{ type: 'map' }],
        events: ['death'],
      });
      const fx = layer.world.spawn(await layer.world.load(file));
      fx.moveTo([10, 50]);
      fx.seek(0.1);
      isHarmless = false;
      expect(() => layer.world.update(0.9)).toThrow('dispose cannot be used inside isSolid');
      expectColor(shoot(app).at(50, 50), WHITE);
      isHarmless = true;
      fx.on('death', () => layer.destroy());
      fx.emit(1, { position: [-20, 50] });
      layer.world.update(1.25);
      expect(layer.destroyed).toBe(true);
      expectColor(shoot(app).at(30, 50), [0, 0, 0]);
    });

    test('what is no renderer, no back end or no known version is refused', async () => {
      await expect(createLayer(shared.app as never)).rejects.toThrow(/app\.renderer/);
      await expect(createLayer(shared.app.renderer, { backend: 'cpu' as never })).rejects.toThrow(/cpu\(\)/);
      for (const version of ['7.4.2', '8.5.0', '9.23.0'])
        expect(() => checkVersion(version)).toThrow(`needs PixiJS 8.6 or a later 8, but this is ${version}`);
    });
  });

  test('an effect goes on from its own time after a loss, and ends with its renderer', async () => {
    const app = await createApp(api);
    const layer = await show(app, dot({ velocity: [20, 0, 0], size: 6 }));
    layer.world.update(1);
    const { gl, gpu } = app.renderer;
    if (gl) {
      const extension = gl.getExtension('WEBGL_lose_context');
      const lost = new Promise((resolve) => app.canvas.addEventListener('webglcontextlost', resolve));
      extension.loseContext();
      await lost;
      setTimeout(() => extension.restoreContext());
      await new Promise((resolve) => app.canvas.addEventListener('webglcontextrestored', resolve));
    } else {
      gpu.device.destroy();
      await vi.waitUntil(() => app.renderer.gpu.device !== gpu.device, 10_000);
    }
    await vi.waitFor(() => expectColor(shoot(app).at(52, 32), WHITE), 10_000);
    app.destroy();
    expect(layer.destroyed).toBe(true);
  });

  test("the manual's first snippet has ten lines at most, and draws a fire", async () => {
    const [, code] = /^```js\n(.*?)^```/ms.exec(page)!;
    expect(code.trimEnd().split('\n').length).toBeLessThanOrEqual(10);
    class Application extends pixi.Application {
      override init = (options: object) => super.init({ ...options, preference: api, autoStart: false });
    }
    const modules = {
      'pixi.js': { Application },
      'iskra/pixi': { createLayer },
      'iskra/presets': await import('iskra/presets'),
    };
    const body = code.replace(/^import (.*) from (.*);$/gm, 'const $1 = modules[$2];');
    const app = await new Function('modules', `return (async () => { ${body} return app; })()`)(modules);
    onTestFinished(() => app.destroy(true));
    for (let time = 0; time <= 500; time += 100) app.ticker.update(time);
    const { data } = shoot(app);
    const sum = (channel: number) =>
      data.reduce((total, byte, i) => total + (i % 4 === channel ? byte : 0), 0);
    expect(sum(0)).toBeGreaterThan(100_000);
    expect(sum(0)).toBeGreaterThan(sum(2));
  });
}
