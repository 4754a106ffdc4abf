import { pixelsBetween, type Pixel, type Projection } from '../../view/projection.js';
import { headingOf, worldPointOf } from './follow.js';
import type { Handle } from './handle.js';

export interface Spot {
  readonly handle: Handle;
  /** Where its point shows. */
  readonly pixel: Pixel;
  /** Where it is drawn, which is aside if another lies there. */
  readonly knob: Pixel;
}

/** Pixels between two knobs, and from a knob to the source's ring. */
const [ROOM, ROOM_OF_SOURCE] = [15, 21];
/** Knobs that give way go round a spiral, which starts below on the left, away from the axes and most sizes. */
const SPIRAL = { start: 2.4, turn: -0.8, radius: 26, growth: 2 };

/** Leaves out what is behind the eye, and sizes that point at it. */
export function layOut(
  handles: readonly Handle[],
  source: Pixel | undefined,
  projection: Projection,
): Spot[] {
  const spots: Spot[] = [];
  const isFree = (knob: Pixel): boolean =>
    !(source && pixelsBetween(knob, source) < ROOM_OF_SOURCE) &&
    spots.every((spot) => pixelsBetween(knob, spot.knob) >= ROOM);
  for (const handle of handles) {
    const pixel = projection.pixelOf(worldPointOf(handle));
    const heading = handle.size && headingOf(handle, projection);
    if (!pixel || (handle.size && !heading)) continue;
    let knob = pixel;
    for (let i = 0; !isFree(knob) && i < 100; i++) {
      const angle = SPIRAL.start + SPIRAL.turn * i;
      const [[x, y], distance] = heading
        ? [heading, 4 * (i + 1)]
        : [[Math.cos(angle), Math.sin(angle)], SPIRAL.radius + SPIRAL.growth * i];
      knob = [pixel[0] + x * distance, pixel[1] + y * distance];
    }
    spots.push({ handle, pixel, knob });
  }
  return spots;
}
