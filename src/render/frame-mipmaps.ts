// The mipmaps of a flipbook. Each frame is halved by itself and stays where it is, so none bleeds into another and
// the sheet does not grow. compiler/lower/draw/flipbook.ts finds a frame in each level by the same rules.
import { FRAME_ROUNDING } from '../plan/draw.js';
import { halveWhole, shrink, type Box, type Halver, type Level } from './mipmaps.js';

/** Frames that cover their sheet more often than this are mostly each other, and are halved as one image. */
const MOST_OVERLAP = 16;

const sidesOf = ([left, top, right, bottom]: Box): number[] => [right - left, bottom - top];
const areaOf = ([left, top, right, bottom]: Box): number => (right - left) * (bottom - top);

/** The texels whose centres lie between two texture coordinates; one at least. */
function spanOf(a: number, b: number, side: number): number[] {
  const [low, high] = [Math.min(a, b), Math.max(a, b)].map((x) =>
    Math.min(Math.max(Math.floor(x * side + FRAME_ROUNDING), 0), side),
  );
  const first = Math.min(low, side - 1);
  return [first, Math.max(high, first + 1)];
}

/** Each once, and the largest first, so that a frame within another keeps its own texels. */
function boxesOf(frames: Float32Array, { width, height }: Level): Box[] {
  const boxes = new Map<string, Box>();
  for (let i = 0; i < frames.length; i += 4) {
    const [left, right] = spanOf(frames[i], frames[i + 2], width);
    const [top, bottom] = spanOf(frames[i + 1], frames[i + 3], height);
    const box = [left, top, right, bottom];
    boxes.set(box.join(), box);
  }
  return [...boxes.values()].sort((a, b) => areaOf(b) - areaOf(a));
}

function halveFrame(box: Box, fine: Level, coarse: Level, number: number): void {
  const [short, long] = sidesOf(box)
    .map((side) => side >> number)
    .sort((a, b) => a - b);
  if (short === 0) return;
  const [from, to] = [number - 1, number].map((level) => box.map((edge) => edge >> level));
  if (short > 1 || long > 3) return shrink(fine, from, coarse, to);
  // A frame's last level serves every smaller size, so it is the frame's mean all over.
  for (let y = to[1]; y < to[3]; y++)
    for (let x = to[0]; x < to[2]; x++) shrink(fine, from, coarse, [x, y, x + 1, y + 1]);
}

/** `frames` has u0, v0, u1, v1 of each. */
export function halveFrames(frames: Float32Array): Halver {
  let boxes: Box[];
  let isOneImage: boolean;
  return (fine, coarse, number) => {
    if (number === 1) {
      boxes = boxesOf(frames, fine);
      isOneImage = boxes.reduce((sum, box) => sum + areaOf(box), 0) > MOST_OVERLAP * fine.width * fine.height;
    }
    if (isOneImage) halveWhole(fine, coarse, number);
    else for (const box of boxes) halveFrame(box, fine, coarse, number);
  };
}
