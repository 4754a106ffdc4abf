// A mesh is drawn in one call, with one texture. So where its parts have several, they are put side by side.
import { figure } from '../messages/wording.js';
import { CORNER } from '../plan/draw.js';
import { MAX_IMAGE_SIDE } from '../plan/limits.js';
import type { Pixels } from '../render/batches.js';

export interface Piece {
  readonly vertices: Float32Array;
  readonly image: Pixels | undefined;
  /** The least and the greatest u, and then v. */
  readonly ranges: readonly (readonly number[])[];
  readonly isTiled: boolean;
}

/** The copies of one image that its pieces reach. Each pair is for x and y. */
interface Cell {
  readonly image: Pixels;
  readonly isTiled: boolean;
  /** In copies. */
  readonly first: readonly number[];
  /** In texels, with the gutters. */
  readonly size: readonly number[];
  corner: readonly number[];
}

/** Texels round each image, which keep its neighbours out of the first levels of a mipmap. */
const GUTTER = 16;

const WHITE: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4).fill(255) };

function cellOf(image: Pixels, pieces: readonly Piece[]): Cell {
  const reach = (axis: number): number[] =>
    pieces.flatMap(({ ranges }) => ranges[axis]).sort((a, b) => a - b);
  const spans = [0, 1].map((axis) => (image === WHITE ? [0, 1] : reach(axis)));
  const first = spans.map((span) => Math.floor(span[0] + 1e-3));
  const size = [image.width, image.height].map((side, axis) => {
    const copies = Math.ceil((spans[axis].at(-1) as number) - 1e-3) - first[axis];
    return Math.max(1, copies) * side + 2 * GUTTER;
  });
  return { image, isTiled: pieces.some(({ isTiled }) => isTiled), first, size, corner: [] };
}

/** Lays the cells out in rows, and gives the width and the height of them all. */
function layOut(cells: readonly Cell[]): [number, number] {
  const area = cells.reduce((sum, { size }) => sum + size[0] * size[1], 0);
  const widest = Math.min(1.5 * Math.sqrt(area), MAX_IMAGE_SIDE);
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const cell of cells) {
    if (x + cell.size[0] > widest) [x, y] = [0, height];
    cell.corner = [x, y];
    x += cell.size[0];
    [width, height] = [Math.max(width, x), Math.max(height, y + cell.size[1])];
  }
  if (Math.max(width, height) > MAX_IMAGE_SIDE)
    throw new Error(
      `its ${cells.length} textures do not fit in one of ${figure(MAX_IMAGE_SIDE)} texels a side; bake them into one`,
    );
  return [width, height];
}

function paint(atlas: Pixels, { image, isTiled, first, size, corner }: Cell): void {
  const [columns, rows] = [image.width, image.height].map((side, axis) =>
    Int32Array.from({ length: size[axis] }, (_, i) => {
      const texel = first[axis] * side + i - GUTTER;
      return isTiled ? ((texel % side) + side) % side : Math.min(Math.max(texel, 0), side - 1);
    }),
  );
  rows.forEach((row, y) => {
    const start = ((corner[1] + y) * atlas.width + corner[0]) * 4;
    for (let i = 0; i < size[0] * 4; i++)
      atlas.data[start + i] = image.data[(row * image.width + columns[i >> 2]) * 4 + (i & 3)];
  });
}

/** Gives one texture for all the pieces, and moves their uv into it. */
export function packImages(pieces: readonly Piece[]): { image: Pixels; isTiled: boolean } {
  const users = new Map<Pixels, Piece[]>();
  for (const piece of pieces)
    if (!users.get(piece.image ?? WHITE)?.push(piece)) users.set(piece.image ?? WHITE, [piece]);
  if (users.size === 1)
    return { image: pieces[0].image ?? WHITE, isTiled: pieces.some(({ isTiled }) => isTiled) };

  const cells = [...users].map(([image, own]) => cellOf(image, own));
  const [width, height] = layOut(cells);
  const atlas = { ...pieces[0].image, width, height, data: new Uint8ClampedArray(width * height * 4) };
  for (const cell of cells) {
    const { image, first, corner } = cell;
    paint(atlas, cell);
    for (const { vertices } of users.get(image) as Piece[]) {
      [image.width, image.height].forEach((side, axis) => {
        for (let at = CORNER.uv + axis; at < vertices.length; at += CORNER.words) {
          const texels = image === WHITE ? 0.5 : (vertices[at] - first[axis]) * side;
          vertices[at] = (corner[axis] + GUTTER + texels) / (axis ? height : width);
        }
      });
    }
  }
  return { image: atlas, isTiled: false };
}
