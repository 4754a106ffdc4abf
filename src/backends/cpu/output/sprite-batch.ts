import type { SpriteBatch, Vectors, BatchDrawing } from '../../../render/batches.js';
import type { DrawPlan } from '../../../plan/draw.js';
import { arrayOf } from '../../../render/columns.js';

export const AXES = ['x', 'y', 'z'] as const;

export const vectorsOf = (length: number): Vectors => ({
  x: new Float32Array(length),
  y: new Float32Array(length),
  z: new Float32Array(length),
});

/** Puts a batch together from the columns that its emitter has. `joins` is there for a strip. */
export function batchOf(
  emitter: string,
  { type, blend, sizeUnit, sort, pivot, frames, blendFrames }: DrawPlan,
  drawing: BatchDrawing,
  find: (name: string) => Float32Array | undefined,
  joins: Uint8Array | undefined,
): SpriteBatch {
  const column = (name: string): Float32Array => find(name) as Float32Array;
  const vectors = (name: string): Vectors | undefined =>
    find(`${name}0`) && { x: column(`${name}0`), y: column(`${name}1`), z: column(`${name}2`) };
  const { buffer, byteOffset, byteLength } = column('color');
  const optional = {
    brightness: find('brightness'),
    frames,
    frame: find('frame'),
    blendFrames: frames && blendFrames,
    pivot: pivot.some(Boolean) ? pivot : undefined,
    direction: vectors('direction'),
    stretch: find('stretch'),
    right: vectors('right'),
    up: vectors('up'),
    along: find('along'),
    joins,
  };
  const batch: SpriteBatch = {
    emitter,
    type: (joins ? 'ribbon' : type) as SpriteBatch['type'],
    texture: drawing.textures[0],
    drawing,
    blend,
    sizeUnit,
    sort,
    count: 0,
    ...(vectors('position') as Vectors),
    width: column('size0'),
    height: column('size1'),
    rotation: column('rotation'),
    color: new Uint8Array(buffer, byteOffset, byteLength),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== undefined)),
  };
  const others = drawing.programs.columns.filter((name) => find(name) && !arrayOf(batch, name));
  if (others.length) batch.attributes = Object.fromEntries(others.map((name) => [name, column(name)]));
  return batch;
}
