import { bakeFrames, bakeGif, bakeSheet } from 'iskra/bake';
import { AnimatedSprite, Application, Spritesheet, Texture } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';

const SIDE = 32;
const options = { duration: 1, fps: 10, width: SIDE, height: SIDE, loop: true };
const fountain = {
  version: 1,
  view: { height: 2 },
  emitters: [
    {
      spawn: { rate: 20 },
      shape: { type: 'disc', radius: 0.2 },
      speed: 1,
      size: 0.6,
      color: '#ff8020',
      draw: { blend: 'add' },
    },
  ],
};

test('PixiJS plays a transparent sheet, baked in the browser, as the frames on black', async () => {
  const { png, atlas } = await bakeSheet(fountain, {
    ...options,
    background: [0, 0, 0, 0],
    image: 'fountain.png',
  });
  const app = new Application();
  await app.init({ width: SIDE, height: SIDE, background: 0x000000, preference: 'webgl', autoStart: false });
  onTestFinished(() => app.destroy());
  const sheet = new Spritesheet(Texture.from(await createImageBitmap(new Blob([png]))), atlas);
  await sheet.parse();
  const sprite = app.stage.addChild(
    new AnimatedSprite({ textures: sheet.animations.fountain, autoUpdate: false }),
  );
  sprite.position.set(SIDE / 2);
  sprite.play();

  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true })!;
  let played = 0;
  for await (const { data } of bakeFrames(fountain, options)) {
    expect(sprite.currentFrame).toBe(played++);
    app.render();
    context.drawImage(app.canvas, 0, 0);
    const shown = context.getImageData(0, 0, SIDE, SIDE).data;
    expect(Math.max(...shown.filter((_, i) => i % 4 === 0))).toBeGreaterThan(200);
    expect(Math.max(...shown.map((byte, i) => Math.abs(byte - data[i])))).toBeLessThanOrEqual(2);
    sprite.update({ deltaTime: 1 } as never);
  }
  expect([played, sprite.currentFrame]).toEqual([10, 0]);
});

test('Chromium decodes every frame of a GIF that it baked', async () => {
  const decoder = new ImageDecoder({ data: await bakeGif(fountain, options), type: 'image/gif' });
  const { image } = await decoder.decode({ frameIndex: 9 });
  expect([image.displayWidth, image.duration, decoder.tracks.selectedTrack?.frameCount]).toEqual([
    SIDE,
    100_000,
    10,
  ]);
  image.close();
});
