import { frameView, heightShown, type Camera } from './camera.js';
import type { EffectPlan } from '../plan/plan.js';
import type { View } from './batches.js';

/** A character is twice as high as it is wide. */
export const CELL_ASPECT = 2;
/** Under this many pixels across, no glyph can be read, and rounding would only shrink the picture. */
const NARROWEST_SNAPPED = 4;

export const hasCells = ({ plan }: { plan: EffectPlan }): boolean => plan.members.some(({ cells }) => cells);

/** The camera that shows `view` as a terminal would, in a picture of `width` by `height` device pixels. */
export function frameCells(
  view: View,
  width: number,
  height: number,
  options: { yDown?: boolean } = {},
): Camera {
  return frameStretched(snapToPixels(view, width, height), width / height, CELL_ASPECT, options);
}

/** As `frameView`, with y drawn `stretch` times as long as x. Only places stretch: a round sprite stays round. */
export function frameStretched(
  view: View,
  aspect: number,
  stretch: number,
  options: { yDown?: boolean },
): Camera {
  const [x, y] = view.center;
  const camera = frameView(
    { ...view, center: [x, y * stretch], height: view.height * stretch },
    aspect,
    options,
  );
  return { ...camera, view: Array.from(camera.view).with(5, stretch) };
}

/** Widens and shifts a view a little, so that every cell lies on whole pixels and all glyphs are equally sharp. */
function snapToPixels(view: View, width: number, height: number): View {
  const rows = heightShown(view, (CELL_ASPECT * width) / height);
  const cellWidth = Math.floor(height / rows / CELL_ASPECT);
  if (!(cellWidth >= NARROWEST_SNAPPED)) return view;
  const cellHeight = cellWidth * CELL_ASPECT;
  return {
    ...view,
    center: [snap(view.center[0], cellWidth, width), snap(view.center[1], cellHeight, height)],
    height: height / cellHeight,
  };
}

/** The nearest centre that puts the picture's edge a whole number of pixels from the origin. */
function snap(center: number, pixelsPerCell: number, side: number): number {
  return (Math.round(center * pixelsPerCell - side / 2) + side / 2) / pixelsPerCell;
}
