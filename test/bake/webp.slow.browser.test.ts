import { bakeFrames, bakeWebp } from 'iskra/bake';
import { campfire } from 'iskra/presets';
import { expect, test } from 'vitest';

test('Chromium plays a WebP that it baked as the frames', async () => {
  const clip = { start: 1, duration: 0.3, fps: 10, width: 33, height: 31, background: [0, 0, 0, 0] } as const;
  const decoder = new ImageDecoder({ data: await bakeWebp(campfire, clip), type: 'image/webp' });
  const context = new OffscreenCanvas(33, 31).getContext('2d', { willReadFrequently: true })!;
  let frameIndex = 0;
  for await (const { data } of bakeFrames(campfire, clip)) {
    const { image } = await decoder.decode({ frameIndex: frameIndex++ });
    expect(image.duration).toBe(100_000);
    context.clearRect(0, 0, 33, 31);
    context.drawImage(image, 0, 0);
    image.close();
    const shown = context.getImageData(0, 0, 33, 31).data;
    // A canvas premultiplies, so only what shows is compared.
    const errors = data.map((byte, i) => Math.abs(byte - shown[i]) * (i % 4 === 3 ? 1 : data[i | 3] / 255));
    expect(Math.max(...errors)).toBeLessThanOrEqual(1);
    expect(data.filter((byte, i) => i % 4 === 3 && byte > 0 && byte < 255).length).toBeGreaterThan(20);
  }
  expect(decoder.tracks.selectedTrack).toMatchObject({ frameCount: 3, repetitionCount: Infinity });
});
