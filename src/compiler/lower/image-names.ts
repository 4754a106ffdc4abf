// What an expression can know of its emitter's picture. Both are constants, so another picture is compiled anew.
import { Mistake, quote } from '../../messages/wording.js';
import type { Image } from '../modules/shapes/shape.js';
import { memoized } from '../modules/shapes/tables.js';
import { drawsOf, modelOf, textureOf } from '../schema/draw.js';
import { type EmitterFile, imageOf } from '../schema/emitter.js';
import type { Images } from './images.js';

/** Kept for one effect and no longer, since a game may draw new pixels into an image and load it again. */
const coversIn = memoized<Images, Map<Image, number>>(() => new Map());

function coverOf({ data }: Image): number {
  let sum = 0;
  for (let i = 3; i < data.length; i += 4) sum += data[i];
  return (4 * sum) / (255 * data.length);
}

/** That of its `image` or `text` shape, or else its first texture. */
function pictureOf(file: EmitterFile): string | undefined {
  if (file.shape?.type === 'image' || file.shape?.type === 'text') return imageOf(file);
  return drawsOf(file)
    .filter(([draw]) => textureOf(draw) !== modelOf(draw))
    .map(([draw]) => textureOf(draw))[0];
}

/** `imageAspect` or `imageCover`. */
export function imageValue(name: string, { file, images }: { file?: EmitterFile; images?: Images }): number {
  const picture = file && pictureOf(file);
  if (picture === undefined || !images)
    throw new Mistake(`${quote(name)} needs an emitter with an "image" or "text" shape, or with a texture`);
  const isAspect = name === 'imageAspect';
  const image = images.take(picture, isAspect ? 'aspect' : 'pixels');
  // One that failed to load has its own message.
  if (!image) return 1;
  if (isAspect) return image.width / image.height;
  const covers = coversIn(images);
  if (!covers.has(image)) covers.set(image, coverOf(image));
  return covers.get(image) as number;
}
