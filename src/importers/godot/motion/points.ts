import { EffectError } from '../../../messages/errors.js';
import { readTexels } from '../look/images.js';
import type { System } from '../system.js';

export interface Points {
  readonly positions: number[][];
  readonly normals?: number[][];
  readonly colors?: number[][];
}

/** More would make the effect's file large, and show no more. */
const MAX_POINTS = 4096;

/** An even sample of `count` entries. */
function spread(count: number, at: (index: number) => number[]): number[][] {
  const kept = Math.min(count, MAX_POINTS);
  return Array.from({ length: kept }, (_, i) => at(Math.floor((i * count) / kept)));
}

function fromArrays({ process, is2D }: System): Points {
  const size = is2D ? 2 : 3;
  const count = Math.floor(process.numbers('emission_points').length / size);
  const read = (key: string, width: number): number[][] | undefined => {
    const list = process.numbers(key);
    if (list.length < count * width) return undefined;
    return spread(count, (i) => [...list.slice(i * width, (i + 1) * width), ...(width === 2 ? [0] : [])]);
  };
  return {
    positions: read('emission_points', size)!,
    normals: read('emission_normals', size),
    colors: read('emission_colors', 4),
  };
}

function fromTextures({ process }: System): Points {
  const read = (key: string, width: number): number[][] | undefined => {
    const texture = process.resource(key);
    if (!texture) return undefined;
    try {
      const texels = readTexels(texture);
      const count = Math.min(
        Math.floor(process.number('emission_point_count', 1)),
        texels.width * texels.height,
      );
      return spread(count, (i) =>
        texels
          .at(i)
          .slice(0, width)
          .map((part) => (Number.isFinite(part) ? part : 0)),
      );
    } catch (error) {
      if (error instanceof EffectError) throw error;
      return void texture.lose('', 'dropped', (error as Error).message);
    }
  };
  const positions = read('emission_point_texture', 3) ?? [];
  const matching = (list?: number[][]): number[][] | undefined =>
    list?.length === positions.length ? list : undefined;
  return {
    positions,
    normals: matching(read('emission_normal_texture', 3)),
    colors: matching(read('emission_color_texture', 4)),
  };
}

/** The start points that a node or its material lists, in the node's space. */
export const readPoints = (system: System): Points => (system.isGpu ? fromTextures : fromArrays)(system);
