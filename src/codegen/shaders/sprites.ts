import { isStrip } from '../../plan/outputs.js';
import type { DrawPlan } from '../../plan/plan.js';
import { LOG_DEPTH } from './camera.js';
import { shade } from './color.js';
import type { Dialect } from './dialect.js';
import { fetchSprite, PLACE, type SpriteSource } from './fetch-sprite.js';
import type { Geometry } from './geometry.js';
import { quadGeometry } from './quad.js';

export interface DrawSource extends Geometry {
  readonly label: string;
  readonly blend: DrawPlan['blend'];
  /** A trail's segments. The vertex text has the number of its own as the u32 `part`. */
  readonly quadsPerItem: number;
  /** From the u32 `number` and `job`, to the bool `isAlive`. */
  readonly alive: string;
  /** For an emitter that is sorted by depth: from the same, to the vec3f `position`. It needs no scene block. */
  readonly position: string | undefined;
  /** From the varyings to the premultiplied vec4f `color`. */
  readonly fragment: string;
}

/** Quads drawn by one instance. Hardware and software rasterisers alike are slow with instances of one quad. */
export const QUADS_PER_INSTANCE = 1024;

export function quadIndices(): Uint16Array<ArrayBuffer> {
  return Uint16Array.from(
    { length: QUADS_PER_INSTANCE * 6 },
    (_, i) => Math.floor(i / 6) * 4 + [0, 1, 2, 2, 1, 3][i % 6],
  );
}

/** From the u32 expression `quad`, its place in the draw call, to the variables `item` and `part`. */
export function splitQuad({ declare }: Dialect, quadsPerItem: number, quad: string, item: string): string {
  return `${declare('u32', item, `(${quad}) / ${quadsPerItem}u`)}
${declare('u32', 'part', `(${quad}) % ${quadsPerItem}u`)}`;
}

/** The text for ribbons and trails is fetched when one is to be drawn. */
export async function drawSource(dialect: Dialect, source: SpriteSource): Promise<DrawSource> {
  const { type, blend, sort, points } = source.draw;
  const geometryOf = isStrip(type) ? (await import('./strip.js')).stripGeometry : quadGeometry;
  const geometry = geometryOf(dialect, source);
  const withoutScene = { ...source, sharedParams: undefined };
  const alive = fetchSprite(dialect, withoutScene, 'number', ['alive']);
  const place = sort === 'depth' ? fetchSprite(dialect, withoutScene, 'number', PLACE) : undefined;
  return {
    label: source.label,
    blend,
    quadsPerItem: Math.max(1, points - 1),
    alive: `${alive.load}\n${alive.code}`,
    position:
      place &&
      [place.load, place.code, dialect.declare('vec3f', 'position', place.vector('position', 3))].join('\n'),
    vertex: `${geometry.vertex}\n${LOG_DEPTH}`,
    fragment: `${geometry.fragment}\n${shade(dialect, blend)}`,
    varyings: geometry.varyings,
  };
}
