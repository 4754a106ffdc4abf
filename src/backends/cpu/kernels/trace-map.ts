import type { IsSolid } from '../../../runtime/cells.js';

/** Past this many cells in one tick a particle is taken to have left the map. */
const MOST_CELLS = 4096;

/** The IR's `traceMap`. It crosses one grid line at a time, so nothing slips between two diagonal walls. */
export function traceMap(
  isSolid: IsSolid | undefined,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): number {
  let x = Math.floor(fromX);
  let y = Math.floor(fromY);
  const columns = Math.abs(Math.floor(toX) - x);
  const rows = Math.abs(Math.floor(toY) - y);
  if (!isSolid || !(columns + rows < Infinity)) return 0;
  const stepX = toX > fromX ? 1 : -1;
  const stepY = toY > fromY ? 1 : -1;
  for (let crossedX = 0, crossedY = 0; crossedX + crossedY < Math.min(columns + rows, MOST_CELLS);) {
    const shareX = crossedX < columns ? (x + +(stepX > 0) - fromX) / (toX - fromX) : Infinity;
    const shareY = crossedY < rows ? (y + +(stepY > 0) - fromY) / (toY - fromY) : Infinity;
    const crossings = shareX < shareY ? ((x += stepX), ++crossedX) : ((y += stepY), -++crossedY);
    // Adding zero turns a mirrored -0 into 0.
    if (isSolid(x + 0, y + 0)) return crossings;
  }
  return 0;
}
