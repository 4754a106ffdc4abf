import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeImage } from 'iskra/raster';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { decodeTiff } from '../../src/images/decode.js';
import { decodeTiff as decodeTiffInPage } from '../../src/images/tiff.js';
import { folderOf, pngOf, solid } from '../runtime/support.js';
import { largestDifference, type Sample, svgFile, TEXTURES, tiffFile, TIFFS } from './samples.js';

const fileOf = (name: string) => Buffer.from(TEXTURES.find((sample) => sample.name === name)!.file);

function expectPixels(image, { width, height, data, loss = 0 }: Sample) {
  expect([image.width, image.height]).toEqual([width, height]);
  expect(largestDifference(image.data, data)).toBeLessThanOrEqual(loss);
}

it.each(TEXTURES)('reads $name', async (sample) => expectPixels(await decodeImage(sample.file), sample));

it.each([
  ['JPEG', 'a grey JPEG', 3],
  ['JPEG', 'a JPEG of orientation 6', 3],
  ['WebP', 'a lossless WebP', 12],
  ['AVIF', 'an AVIF', 12],
])('calls a %s that is cut anywhere truncated: %s', async (format, name, signature) => {
  const file = fileOf(name);
  for (let length = signature; length < file.length; length++)
    await expect(decodeImage(file.subarray(0, length))).rejects.toThrow(`${format} file is truncated`);
});

it('names the fault of a JPEG that has lost part of its pixels', async () => {
  const file = await sharp(fileOf('a progressive JPEG with restarts')).jpeg().toBuffer();
  const holed = Buffer.concat([file.subarray(0, -300), file.subarray(-2)]);
  await expect(decodeImage(holed)).rejects.toThrow(/JPEG file is damaged: .*premature end/);
});

it.each(['jpeg', 'webp', 'avif', 'tiff'] as const)(
  'refuses a %s with a side over the limit',
  async (format) => {
    const create = { width: 8193, height: 1, channels: 3, background: 'red' } as const;
    const file = await sharp({ create }).toFormat(format, { effort: 0 }).toBuffer();
    await expect((format === 'tiff' ? decodeTiff : decodeImage)(file)).rejects.toThrow(/8193 x 1.*8,192/);
  },
);

it.each([
  ['', 'empty'],
  ['GIF89a\x01\0\x01\0', 'a GIF image'],
  ['\0\0\0\x1cftypheic', 'a HEIF image'],
  ['BM\x3a\0\0\0\0\0\0\0\x36\0', 'a BMP image'],
  ['<!DOCTYPE html><title>404</title><svg></svg>', 'an HTML page'],
  ['hello', 'unknown format'],
])('says what %j is', async (content, name) => {
  await expect(decodeImage(Buffer.from(content, 'latin1'))).rejects.toThrow(name);
});

describe('an SVG', () => {
  it.each([
    ['width="100in" height="1"', '', /9600 x 1.*8,192/],
    ['viewBox="0 0 1e6 1e6"', '', /8,192 at most/],
    ['width="0" height="4"', '', /empty/],
    ['width="4" height="4"', '<g>', /SVG file is damaged: XML parse error/],
  ])('with %s %s is refused', async (attributes, body, message) => {
    await expect(decodeImage(svgFile(attributes, body))).rejects.toThrow(message);
  });

  it('shows an image that it holds, but reads no file and fetches nothing', async () => {
    const red = pngOf(solid([255, 0, 0, 255]));
    const drawing = svgFile('width="4" height="4"', '<rect id="a" width="4" height="4"/>').toString();
    const folder = folderOf({ 'a.png': red, 'a.svg': drawing, 'a.css': 'rect { fill: red }' });
    let requests = 0;
    const server = createServer((_, response) => response.end(red, () => requests++));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());

    const image = (href: string) => `<image href="${href}" width="4" height="4"/>`;
    const shows = async (body: string) => {
      const file = svgFile(
        'width="4" height="4" fill="none" xmlns:xi="http://www.w3.org/2001/XInclude"',
        body,
      );
      return (await decodeImage(file)).data.some((byte) => byte > 0);
    };
    expect(await shows(image(`data:image/png;base64,${Buffer.from(red).toString('base64')}`))).toBe(true);
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    for (const base of [join(folder, '/'), `${pathToFileURL(folder)}/`, `${origin}/`]) {
      expect(await shows(image(`${base}a.png`))).toBe(false);
      expect(await shows(`<use href="${base}a.svg#a" fill="red"/>`)).toBe(false);
      expect(
        await shows(`<g fill="red"><xi:include href="${base}a.svg"><xi:fallback/></xi:include></g>`),
      ).toBe(false);
      expect(await shows(`<style>@import url("${base}a.css");</style><rect width="4" height="4"/>`)).toBe(
        false,
      );
    }
    expect(requests).toBe(0);
  });
});

describe.each([
  ['Node', decodeTiff],
  ['a page', async (file: Uint8Array) => decodeTiffInPage(file)],
])('TIFF in %s', (_, decode) => {
  it.each(TIFFS)('reads $name', async (sample) => expectPixels(await decode(sample.file), sample));

  it('reads LZW whose table fills many times', async () => {
    const [width, height] = [200, 200];
    const data = Uint8Array.from({ length: 4 * width * height }, (_, i) =>
      i < 9000 ? 7 : (i ** 2 % 1009) & 15,
    );
    const image = sharp(data, { raw: { width, height, channels: 4 } });
    const decoded = await decode(await image.tiff({ compression: 'lzw', predictor: 'none' }).toBuffer());
    expect(largestDifference(decoded.data, data)).toBe(0);
  });

  it.each([
    ['too few pixels', tiffFile(8192, 8192, [1, 2], { 258: 8, 262: 1 })],
    ['a strip that is not Deflate', tiffFile(2, 1, [1, 2], { 258: 8, 259: 8, 262: 1 })],
    ['a code that LZW has not made', tiffFile(2, 1, [0x80, 0x7f, 0xff, 0xff], { 258: 8, 259: 5, 262: 1 })],
    ['no palette', tiffFile(2, 1, [1, 2], { 258: 4, 262: 3 })],
    ['half a directory', tiffFile(2, 1, [1, 2], { 258: 8, 262: 1 }).subarray(0, 30)],
  ])('refuses a file with %s', async (_, file) => {
    await expect(decode(file)).rejects.toThrow(/TIFF file is (damaged|truncated)/);
  });
});
