import { figure } from '../../messages/wording.js';
import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { Background } from '../../render/raster/raster.js';

/** How a sheet holds its frames. */
export interface Packing {
  /** Cuts each frame to what shows, and packs them tightly. The background is then transparent by default. */
  trim?: boolean;
  /** Pixels around each frame. The default, 4, keeps frames apart in mipmaps down to an eighth of the size. */
  margin?: number;
  /** The longest side of a page, in pixels. Default: 8,192. */
  maxSize?: number;
}

const MOST_MARGIN = 64;

function checkWhole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be whole pixels from ${least} to ${figure(most)}, but is ${value}`);
}

export function resolvePacking(packing: Packing, background: Background, note: (text: string) => void): Required<Packing> {
  const { trim = false, margin = 4, maxSize = MAX_IMAGE_SIDE } = packing;
  if (trim && background[3] > 0) note('only a transparent background is trimmed, so the frames stay whole');
  return {
    trim,
    margin: checkWhole('the margin', margin, 0, MOST_MARGIN),
    maxSize: checkWhole("a page's longest side", maxSize, 1, MAX_IMAGE_SIDE),
  };
}
