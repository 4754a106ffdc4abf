import type { Path } from '../../messages/errors.js';
import { drawsOf, type DrawFile } from './draw.js';
import type { EmitterFile } from './emitter.js';

/** The emitter with each of its drawings changed, or itself if none is. `path` leads from the emitter to the drawing. */
export function mapDraws(
  emitter: EmitterFile,
  change: (draw: DrawFile, path: Path) => DrawFile,
): EmitterFile {
  const before = drawsOf(emitter);
  const after = before.map(([draw, ...path]) => change(draw, path));
  if (after.every((draw, i) => draw === before[i][0])) return emitter;
  return { ...emitter, draw: Array.isArray(emitter.draw) ? after : after[0] };
}
