// Hands sprites that are parallelograms to their pipeline. Many of them are drawn a slice of rows at a time, which
// stays in the processor's cache: scattered over a whole picture, small sprites would mostly wait for memory.
import { CHUNK, GROUP, SPRITE_LIST, TARGET } from './layout.js';
import type { Geometry } from './job.js';
import type { Workspace } from './workspace.js';

/** Of each plane. */
const SLICE_BYTES = 2 ** 16;
/** Each slice looks at every sprite. */
const MOST_SLICES = 48;
const FEWEST_SLICED = 16;

/** The rows of each sprite of a group. */
const tops = new Int32Array(GROUP);
const bottoms = new Int32Array(GROUP);

/** Draws the first `count` sprites of the list. */
function drawListed({ job, pipeline }: Geometry, count: number): void {
  for (let first = 0; first < count; first += CHUNK) {
    const size = Math.min(CHUNK, count - first);
    pipeline.setUp(job, first, size);
    pipeline.fill(job, 0, size);
  }
}

function measureListed({ integers }: Workspace, { job, pipeline }: Geometry, count: number): void {
  const top = (job + pipeline.topAt) >>> 2;
  const bottom = (job + pipeline.bottomAt) >>> 2;
  for (let first = 0; first < count; first += CHUNK) {
    const size = Math.min(CHUNK, count - first);
    pipeline.setUp(job, first, size);
    for (let i = 0; i < size; i++) {
      tops[first + i] = integers[top + i];
      bottoms[first + i] = integers[bottom + i];
    }
  }
}

/** Lists the sprites that touch some rows, and gives their number. It has no branch to mispredict. */
function listWithin(integers: Int32Array, first: number, count: number, top: number, bottom: number): number {
  let at = SPRITE_LIST >> 2;
  for (let i = 0; i < count; i++) {
    integers[at] = first + i;
    at += ((tops[i] - bottom) & (top - bottoms[i])) >>> 31;
  }
  return at - (SPRITE_LIST >> 2);
}

function drawGroup(workspace: Workspace, geometry: Geometry, first: number, count: number): void {
  const { integers, floats } = workspace;
  for (let i = 0; i < count; i++) integers[(SPRITE_LIST >> 2) + i] = first + i;
  const top = floats[TARGET.top / 4] | 0;
  const bottom = floats[TARGET.bottom / 4] | 0;
  const rows = Math.ceil(Math.max(SLICE_BYTES / integers[TARGET.pitch / 4], (bottom - top) / MOST_SLICES));
  if (count < FEWEST_SLICED || bottom - top <= 2 * rows) return drawListed(geometry, count);

  measureListed(workspace, geometry, count);
  for (let from = top; from < bottom; from += rows) {
    const to = Math.min(bottom, from + rows);
    floats[TARGET.top / 4] = from;
    floats[TARGET.bottom / 4] = to;
    drawListed(geometry, listWithin(integers, first, count, from, to));
  }
  floats[TARGET.top / 4] = top;
}

/** Draws the sprites from `start` up to `end`. */
export function drawParallelograms(
  workspace: Workspace,
  geometry: Geometry,
  start: number,
  end: number,
): void {
  for (let first = start; first < end; first += GROUP)
    drawGroup(workspace, geometry, first, Math.min(GROUP, end - first));
}
