import { decodeImage } from 'iskra/raster';
import jpeg from 'jpeg-js';
import { afterEach, describe, expect, it, vi } from 'vitest';

describe('JPEG', () => {
  const [width, height] = [16, 32];
  const data = Uint8Array.from(
    Array.from({ length: width * height }, (_, i) =>
      i < 256 ? [200, 40, 10, 255] : [0, 90, 250, 255],
    ).flat(),
  );
  const file = new Uint8Array(jpeg.encode({ width, height, data }, 100).data);
  const frame = file.findIndex((byte, i) => byte === 0xff && file[i + 1] === 0xc0);
  const patched = (at: number, bytes: number[]) => {
    const copy = file.slice();
    copy.set(bytes, at);
    return copy;
  };

  afterEach(() => vi.restoreAllMocks());

  it('decodes upright, without a Node Buffer', async () => {
    await decodeImage(file);
    const alloc = vi.spyOn(Buffer, 'alloc');
    const image = await decodeImage(file);
    expect(alloc).not.toHaveBeenCalled();
    expect([image.width, image.height]).toEqual([width, height]);
    expect(Math.max(...data.map((byte, i) => Math.abs(byte - image.data[i])))).toBeLessThanOrEqual(3);
  });

  it('calls a file that is cut anywhere truncated', async () => {
    for (let length = 3; length < file.length; length++) {
      await expect(decodeImage(file.subarray(0, length))).rejects.toThrow(/JPEG file is truncated/);
    }
  });

  it('refuses a side over the limit, and a coding that it cannot read', async () => {
    await expect(decodeImage(patched(frame + 7, [0x20, 0x01]))).rejects.toThrow(/8193 x 32.*8,192/);
    await expect(decodeImage(patched(frame + 1, [0xc9]))).rejects.toThrow(/arithmetic/);
  });
});

it.each([
  ['', 'empty'],
  ['GIF89a\x01\0\x01\0', 'a GIF image'],
  ['RIFF\x0a\0\0\0WEBPVP8 ', 'a WebP image'],
  ['\0\0\0\x1cftypavif', 'AVIF'],
  ['BM\x3a\0\0\0\0\0\0\0\x36\0', 'a BMP image'],
  ['<?xml version="1.0"?>\n<svg xmlns="">', 'an SVG image'],
  ['<!DOCTYPE html><title>404</title>', 'an HTML page'],
  ['hello', 'unknown format'],
])('says what %j is', async (content, name) => {
  await expect(decodeImage(Buffer.from(content, 'latin1'))).rejects.toThrow(name);
});
