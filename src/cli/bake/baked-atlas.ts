import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Atlas, atlasOf } from '../../bake/formats/atlas.js';

/** Whether a file holds just what a bake of its frames writes for a sheet of one of these names, and so no one's work. */
export function isBakedAtlas(path: string, images: readonly string[]): boolean {
  try {
    const atlas: Atlas = JSON.parse(readFileSync(path, 'utf8'));
    const names = Object.keys(atlas.frames);
    const [digits] = /\d+$/.exec(names[0])!;
    const { w: width, h: height } = atlas.frames[names[0]].sourceSize;
    const frames: [number, number] = [Number(digits), Number(digits) + names.length];
    const film = { width, height, fps: atlas.meta.frameRate, frames, frameCount: 10 ** digits.length };
    return images.some((image) => isDeepStrictEqual(atlas, atlasOf(film, image)));
  } catch {
    return false;
  }
}
