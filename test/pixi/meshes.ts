import { Graphics } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { dot, shoot, show, useApp, type Api } from './stage.js';

const cube = (position: number[], color: string) => dot({ position, color }, { type: 'mesh' }).emitters[0];
const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
];

export function describeMeshes(api: Api) {
  describe(`meshes on ${api}`, () => {
    const shared = useApp(api);
    const pair = { version: 1, emitters: [cube([0, 0, 2], '#ff0000'), cube([0, 10, 0], '#00ff00')] };

    test('the nearer covers, and y runs down', async () => {
      await show(shared.app, pair);
      for (let frame = 0; frame < 2; frame++) {
        const { at } = shoot(shared.app);
        expect([at(32, 28), at(32, 18)]).toEqual([RED, GREEN]);
      }
    });

    test('a later layer covers an earlier one at any depth, within its mask', async () => {
      const { app } = shared;
      await show(app, pair);
      const later = await show(app, { version: 1, emitters: [cube([0, -4, -50], '#0000ff')] });
      later.mask = app.stage.addChild(new Graphics().rect(0, 0, 32, 64).fill(0xffffff));
      const { at } = shoot(app);
      expect([at(28, 32), at(36, 32), at(36, 42)]).toEqual([BLUE, RED, BLACK]);
    });
  });
}
