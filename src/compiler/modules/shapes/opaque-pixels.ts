import { mixBits } from '../../../math/hash.js';
import type { Image } from './shape.js';
import { MAX_PARTS, memoized } from './tables.js';

/** One entry for each pixel in each table. */
export interface OpaquePixels {
  readonly columns: number[];
  readonly rows: number[];
  /** 0xrrggbb, which a float holds exactly. */
  readonly colors: number[];
  readonly alphas: number[];
}

/** How far along a Hilbert curve a pixel lies. Equal steps along it are spread over the picture with no stripes. */
function hilbertDistance(x: number, y: number): number {
  let distance = 0;
  for (let half = 4096; half > 0; half >>= 1) {
    const [right, down] = [x & half ? 1 : 0, y & half ? 1 : 0];
    distance += half * half * ((3 * right) ^ down);
    if (!down) [x, y] = right ? [~y, ~x] : [y, x];
  }
  return distance;
}

/** The pixels with at least this alpha. Of too many, one is kept from each of `MAX_PARTS` equal runs. */
function findPixels({ data }: Image, leastAlpha: number): number[] {
  let total = 0;
  for (let i = 3; i < data.length; i += 4) if (data[i] >= leastAlpha) total++;
  const run = Math.max(1, total / MAX_PARTS);
  const keptOf = (n: number): number => {
    const [start, end] = [Math.floor(n * run), Math.floor((n + 1) * run)];
    return start + (mixBits(n) % (end - start));
  };
  const pixels: number[] = [];
  for (let i = 3, seen = 0, next = keptOf(0); i < data.length; i += 4) {
    if (data[i] >= leastAlpha && seen++ === next) next = keptOf(pixels.push(i >> 2));
  }
  return pixels;
}

function tabulate(image: Image, leastAlpha: number): OpaquePixels {
  const { width, data } = image;
  const pixels = findPixels(image, leastAlpha)
    .map((pixel) => ({ pixel, distance: hilbertDistance(pixel % width, Math.floor(pixel / width)) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ pixel }) => pixel);
  return {
    columns: pixels.map((i) => i % width),
    rows: pixels.map((i) => Math.floor(i / width)),
    colors: pixels.map((i) => (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2]),
    alphas: pixels.map((i) => data[4 * i + 3] / 255),
  };
}

/** Kept for one effect and no longer, since a game may draw new pixels into an image and load it again. */
const knownIn = memoized<object, Map<Image, OpaquePixels[]>>(() => new Map());

/** `owner` stands for the effect, whose emitters share the tables. */
export function opaquePixelsOf(image: Image, threshold: number, owner: object): OpaquePixels {
  const known = knownIn(owner);
  const byAlpha = known.get(image) ?? [];
  known.set(image, byAlpha);
  const leastAlpha = Math.max(1, Math.ceil(threshold * 255 - 1e-9));
  return (byAlpha[leastAlpha] ??= tabulate(image, leastAlpha));
}
