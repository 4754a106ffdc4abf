import type { DrawPlan } from '../../../plan/plan.js';
import type { Pixels, SpriteBatch, Vectors } from '../../../render/batches.js';

/** Puts a batch together from the columns that its emitter has. `joins` is there for a ribbon or a trail. */
export function batchOf(
  emitter: string,
  { type, blend, sizeUnit, sort, pivot, frames, blendFrames }: DrawPlan,
  texture: Pixels,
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
  return {
    emitter,
    type: type === 'trail' ? 'ribbon' : type,
    texture,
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
}
