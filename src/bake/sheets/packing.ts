import { figure } from '../../messages/wording.js';
import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { Background } from '../../render/raster/raster.js';

/** How a sheet holds its frames. */
export interface Packing {
  /** Cuts each frame to what shows, and packs them tightly. The background is then transparent by default. */
  trim?: boolean;
  /** Pixels around each frame, for mipmaps. Default: 4, or 2 for trimmed frames under 256 pixels a side. */
  margin?: number;
  /** The longest side of a page, in pixels. Default: 8,192. */
  maxSize?: number;
}

const MOST_MARGIN = 64;
/** Below this side, a margin of 4 would take back much of what trimming saves. */
const SMALL_FRAME = 256;

function checkWhole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be whole pixels from ${least} to ${figure(most)}, but is ${value}`);
}

export function resolvePacking(
  packing: Packing,
  { width, height, background }: { width: number; height: number; background: Background },
  note: (text: string) => void,
): Required<Packing> {
  const { trim = false, maxSize = MAX_IMAGE_SIDE } = packing;
  const { margin = trim && Math.max(width, height) < SMALL_FRAME ? 2 : 4 } = packing;
  if (trim && background[3] > 0) note('only a transparent background is trimmed, so the frames stay whole');
  return {
    trim,
    margin: checkWhole('the margin', margin, 0, MOST_MARGIN),
    maxSize: checkWhole("a page's longest side", maxSize, 1, MAX_IMAGE_SIDE),
  };
}
