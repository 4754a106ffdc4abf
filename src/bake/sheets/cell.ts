// A cell is a frame, or the part of it that shows, with its margin.
import { blankPixels, type Rectangle, visibleBounds } from '../../images/regions.js';
import type { Pixels } from '../../render/batches.js';

export interface Size {
  w: number;
  h: number;
}

/**
 * The side of a texel in the smallest mipmap that a margin protects. Cells start at multiples of it, so no texel
 * mixes two of them, and bilinear filtering reaches only half a texel past a frame's edge.
 */
const texelOf = (margin: number): number => 2 ** (32 - Math.clz32(margin));

export function cellSize({ w, h }: Size, margin: number): Size {
  const texel = texelOf(margin);
  const padded = (side: number): number => texel * Math.ceil((side + 2 * margin) / texel);
  return { w: padded(w), h: padded(h) };
}

/** An empty frame keeps one pixel, since engines divide by a frame's size. */
export const visiblePart = (picture: Pixels): Rectangle =>
  visibleBounds(picture) ?? { x: 0, y: 0, w: 1, h: 1 };

const wordsOf = ({ data }: Pixels): Uint32Array =>
  new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

/** The margin holds what the picture has there, and past the picture's edge repeats that edge. */
export function cutCell(picture: Pixels, part: Rectangle, margin: number): Pixels {
  const { w, h } = cellSize(part, margin);
  const cell = blankPixels(w, h);
  const [from, to] = [wordsOf(picture), wordsOf(cell)];
  const within = (at: number, side: number): number => Math.max(0, Math.min(side - 1, at - margin));
  for (let y = 0, at = 0; y < h; y++) {
    const row = picture.width * within(part.y + y, picture.height);
    for (let x = 0; x < w; x++) to[at++] = from[row + within(part.x + x, picture.width)];
  }
  return cell;
}

/**
 * Gives clear pixels the colour of the nearest visible one, as far as two texels of the smallest mipmap. An engine
 * that filters straight alpha mixes that colour in, and black would show as a dark rim.
 */
export function bleed({ width, height, data }: Pixels, margin: number): void {
  const lent = new Uint8Array(width * height);
  let ring: number[] = [];
  /** Of several neighbours, the strongest lends its colour. */
  const lend = (from: number, strength: number): void => {
    const x = from % width;
    const y = (from - x) / width;
    for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
      for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
        const to = row * width + column;
        if (data[4 * to + 3] > 0 || lent[to] >= strength) continue;
        if (lent[to] === 0) ring.push(to);
        lent[to] = strength;
        for (let c = 0; c < 3; c++) data[4 * to + c] = data[4 * from + c];
      }
    }
  };
  for (let at = 0; at < lent.length; at++) if (data[4 * at + 3] > 0) lend(at, data[4 * at + 3]);
  for (let reach = 1; reach < 2 * texelOf(margin); reach++) {
    const inner = ring;
    ring = [];
    for (const at of inner) lend(at, 1);
  }
}
