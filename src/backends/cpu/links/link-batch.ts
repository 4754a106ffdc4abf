import { LINK_COLUMNS } from '../../../plan/links.js';
import type { SpriteBatch, Vectors } from '../../../render/batches.js';
import { vectorsOf } from '../output/sprite-batch.js';

/** A batch with room for links. It holds nothing of the heap, which may be swapped. */
export interface LinkBatch extends SpriteBatch {
  links: number;
  triangles: number;
  direction: Vectors;
  brightness: Float32Array;
  attributes: Record<string, Float32Array>;
}

const SEARCH_COLUMNS: readonly string[] = Object.values(LINK_COLUMNS);

/** The names of the `attributes` that the programs read. */
export const drawnAttributesOf = ({ attributes = {} }: SpriteBatch): string[] =>
  Object.keys(attributes).filter((name) => !SEARCH_COLUMNS.includes(name.replace(/\d+$/, '')));

export function linkBatchOf(dots: SpriteBatch, room: number): LinkBatch {
  const width = new Float32Array(room);
  return {
    ...dots,
    links: 0,
    triangles: 0,
    ...vectorsOf(room),
    remainder: dots.remainder && vectorsOf(room),
    direction: vectorsOf(room),
    width,
    height: width,
    rotation: new Float32Array(room),
    color: new Uint8Array(room * 4),
    brightness: new Float32Array(room),
    attributes: Object.fromEntries(drawnAttributesOf(dots).map((name) => [name, new Float32Array(room)])),
  };
}
