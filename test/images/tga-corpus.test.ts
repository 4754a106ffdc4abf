import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decodeImage } from 'iskra/raster';
import { expect, it } from 'vitest';

const CORPUS = fileURLToPath(new URL('../../../shared/corpus/tga/', import.meta.url));
const present = existsSync(CORPUS);
const names = present
  ? readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.tga'))
  : [];
const decode = (name: string) => decodeImage(readFileSync(CORPUS + name));

it('decodes TGAs from other programs to the pixels of the PNG beside each', async ({ skip }) => {
  skip(!present, 'the TGA corpus is absent');
  let compared = 0;
  for (const name of names) {
    const tga = await decode(name);
    const twin = name.replace(/(_(bl|tl)_(raw|rle))?\.tga$/, '.png');
    if (!existsSync(CORPUS + twin)) continue;
    const png = await decode(twin);
    expect([tga.width, tga.height], name).toEqual([png.width, png.height]);
    expect(
      tga.data.findIndex((byte, i) => byte !== png.data[i]),
      `first wrong byte of ${name}`,
    ).toBe(-1);
    compared++;
  }
  expect(compared).toBeGreaterThan(20);
});
