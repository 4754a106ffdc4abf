import { crc32 } from '../../images/crc32.js';
import type { Rectangle } from '../../images/regions.js';
import type { Placement } from '../framing/placement.js';
import type { Settings } from '../settings.js';
import type { Size } from '../sheets/cell.js';
import type { Page, Placed } from '../sheets/page.js';
import { adler32, type Sums } from './zlib-bands.js';

interface Point {
  x: number;
  y: number;
}

interface AtlasFrame {
  frame: Rectangle;
  rotated: false;
  trimmed: boolean;
  spriteSourceSize: Rectangle;
  sourceSize: Size;
  /** The effect's origin, in shares of the untrimmed frame from its top left. */
  pivot: Point;
  /** The pivot, by the name that PixiJS reads. */
  anchor: Point;
}

/** TexturePacker's JSON hash form, for one page. */
export interface Atlas {
  frames: Record<string, AtlasFrame>;
  /** The first page lists the frames of all pages. */
  animations: Record<string, string[]>;
  /** In the first of several pages: all of them, as Phaser's multiatlas. */
  textures?: {
    image: string;
    format: string;
    size: Size;
    scale: number;
    frames: (AtlasFrame & { filename: string })[];
  }[];
  meta: {
    app: string;
    version: string;
    image: string;
    format: string;
    size: Size;
    scale: string;
    frameRate: number;
    /** Pixels to one unit of the effect, at its origin. */
    pixelsPerUnit?: number;
    /** The first of several pages names the other atlases, and they name the first. */
    related_multi_packs?: string[];
    /** By these a later bake knows that nobody has edited the picture or the atlas. */
    imageChecksum: string;
    checksum?: string;
  };
}

export type WrittenPage = Omit<Page, 'bands'> & { readonly checksum: string };

const FORMAT = 'RGBA8888';
const ENDING = /(\.png)?$/i;

/** `camp.png`, `camp-1.png` and so on. */
export const imageOfPage = (image: string, page: number): string =>
  page === 0 ? image : image.replace(ENDING, `-${page}$&`);

export const atlasOfImage = (image: string): string => image.replace(ENDING, '.json');

export const textOfAtlas = (atlas: Atlas): string => `${JSON.stringify(atlas, null, 2)}\n`;

export const checksumOf = (sums: readonly Sums[]): string =>
  (adler32(sums) >>> 0).toString(16).padStart(8, '0');

/** Of all but the checksum itself, however the file is indented. */
export function checksumOfAtlas(atlas: Atlas): string {
  const text = JSON.stringify({ ...atlas, meta: { ...atlas.meta, checksum: undefined } });
  return crc32(new TextEncoder().encode(text)).toString(16).padStart(8, '0');
}

/** Without the noise of rounding, or a negative zero. */
const tidy = (value: number): number => Math.round(value * 1e7) / 1e7 + 0;

/** One for each page. `image` is the first page's file name. Without its ending, it names the animation and the frames. */
export function atlasesOf(
  pages: readonly WrittenPage[],
  { width, height, fps, frames: [from], frameCount }: Settings,
  placement: Placement | undefined,
  image: string,
): Atlas[] {
  const name = image.replace(ENDING, '');
  const digits = Math.max(4, String(frameCount - 1).length);
  // An origin behind the camera has no place in the frame.
  const { x: pivotX, y: pivotY } = placement?.pivot ?? { x: 0.5, y: 0.5 };
  const pivot = { x: tidy(pivotX), y: tidy(pivotY) };
  let next = from;
  const entryOf = ({ part, x, y }: Placed): [string, AtlasFrame] => [
    `${name}-${String(next++).padStart(digits, '0')}`,
    {
      frame: { x, y, w: part.w, h: part.h },
      rotated: false,
      trimmed: part.w < width || part.h < height,
      spriteSourceSize: { ...part },
      sourceSize: { w: width, h: height },
      pivot: { ...pivot },
      anchor: { ...pivot },
    },
  ];
  const atlases = pages.map(({ size, frames, checksum }, page): Atlas => ({
    frames: Object.fromEntries(frames.map(entryOf)),
    animations: {},
    meta: {
      app: 'iskra',
      version: '1.0',
      image: imageOfPage(image, page),
      format: FORMAT,
      size,
      scale: '1',
      frameRate: fps,
      ...(placement && { pixelsPerUnit: Number(placement.pixelsPerUnit.toPrecision(8)) }),
      imageChecksum: checksum,
    },
  }));
  atlases[0].animations = { [name]: atlases.flatMap(({ frames }) => Object.keys(frames)) };
  if (atlases.length > 1) linkPages(atlases);
  for (const atlas of atlases) atlas.meta.checksum = checksumOfAtlas(atlas);
  return atlases;
}

/** Lets PixiJS and Phaser load all pages from the first one's atlas. */
function linkPages(atlases: readonly Atlas[]): void {
  const [first, ...others] = atlases;
  first.meta.related_multi_packs = others.map(({ meta }) => atlasOfImage(meta.image));
  for (const { meta } of others) meta.related_multi_packs = [atlasOfImage(first.meta.image)];
  first.textures = atlases.map(({ frames, meta: { image, size } }) => ({
    image,
    format: FORMAT,
    size,
    scale: 1,
    frames: Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame })),
  }));
}
