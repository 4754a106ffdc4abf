// Tells the files of an earlier sheet, as Iskra wrote them, from a user's work.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  type Atlas,
  atlasOfImage,
  checksumOf,
  checksumOfAtlas,
  imageOfPage,
} from '../../bake/formats/atlas.js';
import { sumsOf } from '../../bake/formats/zlib-bands.js';

/**
 * The first release wrote no checksum, so without this `iskra bake -o fire.png` would refuse to replace its own atlas.
 * Such an atlas has whole frames in rows, 2 pixels apart, and nothing else.
 */
function holdsPlainRows(atlas: Atlas): boolean {
  const { image, size, frameRate } = atlas.meta;
  const name = image.replace(/\.png$/i, '');
  const keys = Object.keys(atlas.frames);
  const first = keys[0].slice(name.length + 1);
  const { w, h } = atlas.frames[keys[0]].sourceSize;
  const columns = size.w / (w + 2);
  const entries = keys.map((_, i) => [
    `${name}-${String(Number(first) + i).padStart(first.length, '0')}`,
    {
      frame: { x: (i % columns) * (w + 2) + 1, y: Math.floor(i / columns) * (h + 2) + 1, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
    },
  ]);
  return isDeepStrictEqual(atlas, {
    frames: Object.fromEntries(entries),
    animations: { [name]: keys },
    meta: { app: 'iskra', version: '1.0', image, format: 'RGBA8888', size, scale: '1', frameRate },
  });
}

/** The atlas in a file, if it is unedited and that of this page of the sheet `image`, and of no other sheet. */
export function readBakedAtlas(path: string, image: string, page: number): Atlas | undefined {
  try {
    const atlas: Atlas = JSON.parse(readFileSync(path, 'utf8'));
    const { meta } = atlas;
    const isFirst = Object.keys(atlas.animations).length > 0;
    const isInPlace =
      page === 0 ? isFirst : !isFirst && meta.related_multi_packs?.[0] === atlasOfImage(image);
    const isUnedited = meta.checksum ? meta.checksum === checksumOfAtlas(atlas) : holdsPlainRows(atlas);
    return isInPlace && isUnedited && meta.image === imageOfPage(image, page) ? atlas : undefined;
  } catch {
    return undefined;
  }
}

export function isPictureOf({ meta }: Atlas, path: string): boolean {
  try {
    return checksumOf([sumsOf(readFileSync(path))]) === meta.imageChecksum;
  } catch {
    return false;
  }
}
