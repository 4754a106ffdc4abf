import type { DrawFile } from '../../../compiler/schema/draw.js';
import type { Item } from '../scene/item.js';

/** What a material of any kind asks for. */
export interface Surface {
  readonly blend: 'alpha' | 'add' | 'subtract' | 'multiply' | 'opaque';
  readonly premultiplied?: boolean;
  readonly texture?: Item;
  /** sRGB. */
  readonly tint: readonly number[];
  /** What the particle's colour is taken for. With `none` it does not show. */
  readonly particleColor: 'srgb' | 'linear' | 'none';
  /** No alpha of a colour shows. */
  readonly isSolid?: boolean;
  /** Linear light that is added. */
  readonly emission?: readonly number[];
  readonly emissionTexture?: Item;
  readonly multipliesEmission?: boolean;
  readonly emissionEnergy?: number;
  readonly isLit?: boolean;
  /** The share of a light that shows from any side. */
  readonly translucency?: number;
  /** The side that is not culled. Absent where that is unknown. */
  readonly side?: DrawFile['side'];
  readonly normalMap?: Item;
  readonly normalScale?: number;
  /** `particles` also turns by the particle's angle. */
  readonly billboard?: 'plain' | 'upright' | 'particles';
  /** A billboard that drops the particle's scale. */
  readonly dropsScale?: boolean;
  readonly sheet?: { readonly columns: number; readonly rows: number; readonly loops: boolean };
  readonly isSharp?: boolean;
  readonly hasNoFog?: boolean;
  /** In pixels, for a `PointMesh`. */
  readonly pointSize?: number;
  /** For a quad with no texture. Default: a plain square. */
  readonly standIn?: string;
  readonly modules?: NonNullable<DrawFile['material']>;
  readonly priority?: number;
}

/** By `blend_mode`, which is the same in 2D and 3D. */
export function blendOf(mode: number): Pick<Surface, 'blend' | 'premultiplied'> {
  if (mode === 4) return { blend: 'alpha', premultiplied: true };
  return { blend: (['alpha', 'add', 'subtract', 'multiply'] as const)[mode] ?? 'alpha' };
}

export function sheetOf(material: Item): Surface['sheet'] {
  const [columns, rows] = ['h', 'v'].map((side) =>
    Math.max(1, Math.floor(material.number(`particles_anim_${side}_frames`, 1))),
  );
  return columns * rows > 1 ? { columns, rows, loops: material.flag('particles_anim_loop') } : undefined;
}
