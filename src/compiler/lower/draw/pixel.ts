// What the modules of a material, and the expressions in their keys, can read of a pixel.
import { BUILTIN_TEXTURES } from '../../../images/builtin-names.js';
import { Mistake, quote, unknownName } from '../../../messages/wording.js';
import { abs, add, div, max, min, mul, sqrt, sub } from '../../ir/builder.js';
import { Stage, stageOf, type F32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import { AXES, cross, dot, minus, normalize, times, type Vector } from '../../ir/library/vector.js';
import { partsOf, wide, withoutPeriods } from '../../ir/library/wide.js';
import { PIXEL_NAMES } from '../../language/lower.js';
import type { DrawStages } from '../../modules/drawing/stages.js';
import { joinsParticles, type DrawnParticle, type Surface } from '../../modules/drawing/surface.js';
import type { ParticleScope } from '../../modules/keys.js';
import type { Pixel } from '../../modules/materials/material.js';
import { NOISE } from '../../schema/material.js';
import { checkSize } from '../context.js';
import { sceneGap } from './scene-copies.js';

/** What a material colours. */
export interface Canvas extends Pick<DrawnParticle, 'size' | 'sizeUnit' | 'scale'> {
  readonly stages: DrawStages;
  readonly surface: Surface;
  readonly blend: Pixel['blend'];
  readonly ySign: F32;
  /** The file's `maps`. */
  readonly maps: Readonly<Record<string, string>>;
  /** The particle's age, as a wide value if it may grow large. */
  preciseAge(): F32;

  /** The premultiplied texel of the emitter's own texture. */
  readTexture(uv: Vector, repeats: boolean): Vector;
}

/** Beyond this an f32 no longer tells the texels of a tile apart. */
const FARTHEST_TILE = 2 ** 20;

/** The same place in a texture that repeats, but finite, and without the tiles that a week of scrolling has passed. */
export const nearTile = (uv: Vector): Vector =>
  uv.map((x) => min(FARTHEST_TILE, max(-FARTHEST_TILE, withoutPeriods(x, 1))));

/** From premultiplied to straight alpha. */
export function straight([red, green, blue, alpha]: Vector): Vector {
  return [...times([red, green, blue], div(1, max(alpha, 1e-6))), alpha];
}

/**
 * Interpolates a value that differs from corner to corner. Were that left to the last moment, what only jumps, such as
 * the cell of a `noise`, would be worked out at the corners and smeared between them.
 */
export function atPixel({ stages, surface }: Canvas, value: F32): F32 {
  const ofCorners = joinsParticles(surface) ? Stage.vertex | Stage.birth | Stage.particle : Stage.vertex;
  if (stageOf(value) & Stage.pixel || !(stageOf(value) & ofCorners)) return value;
  const parts = partsOf(value);
  if (!parts) return stages.varying(value);
  const tail = stages.varying(parts.tail);
  return wide(add(parts.head, tail), parts.head, tail);
}

/** A unit vector in the host's world. */
export function normalOf(canvas: Canvas): Vector {
  const { stages, surface } = canvas;
  const normal = surface.normal?.() ?? AXES.map((axis) => stages.camera.toView(axis, 0)[2]);
  return normalize(normal.map((x) => atPixel(canvas, x)));
}

function facingOf(canvas: Canvas): F32 {
  const { stages, surface } = canvas;
  if (!surface.normal) {
    const fromMiddle = surface.uv.slice(+(stages.primitive === 'strip')).map((x) => sub(mul(x, 2), 1));
    return sqrt(saturate(sub(1, dot(fromMiddle, fromMiddle))));
  }
  // The line of sight is where the planes of the pixel's column and its row meet, under any projection.
  const columns = AXES.map((axis) => stages.camera.project(axis, 0));
  const [x, y, , w] = [0, 1, 2, 3].map((row) => columns.map((column) => column[row]));
  const { clip } = surface;
  const sight = minus(
    minus(times(cross(x, y), clip[3]), times(cross(x, w), clip[1])),
    times(cross(w, y), clip[0]),
  );
  return saturate(abs(dot(normalOf(canvas), normalize(sight.map((part) => atPixel(canvas, part))))));
}

/** Throws a `Mistake` for a name that is not among the maps. */
export function imageOfMap({ maps }: Canvas, name: string): string {
  if (Object.hasOwn(maps, name)) return maps[name];
  const names = Object.keys(maps);
  const isImage = /[./]/.test(name) || BUILTIN_TEXTURES.some((builtin) => builtin === name);
  const [key, image] = isImage ? [/^\w+$/.test(name) ? name : 'mask', name] : [name, 'mask.png'];
  const hint =
    names.length && !isImage
      ? ''
      : `; name its image in "draw", as in "maps": { ${quote(key)}: ${quote(image)} }`;
  throw new Mistake(unknownName('map', name, names) + hint);
}

export function pixelOf(canvas: Canvas): Pixel {
  const { stages, surface, blend } = canvas;
  return {
    uv: surface.uv.map((x) => atPixel(canvas, x)),
    blend,
    joinsParticles: joinsParticles(surface),
    age: () => atPixel(canvas, canvas.preciseAge()),
    gap: () =>
      div(sceneGap(stages), max(1e-6, atPixel(canvas, stages.camera.scaled('world', abs(canvas.scale))))),
    facing: () => facingOf(canvas),
    sample(map, uv) {
      checkSize(stages.graph);
      const texture = stages.bind({
        name: map === undefined ? NOISE : imageOfMap(canvas, map),
        repeats: true,
      });
      return stages.sample(texture, nearTile(uv));
    },
  };
}

/** The scope of a module's keys, where the pixel's names win over the file's. `colors` come once the texture is read. */
export function pixelScope(
  outer: ParticleScope,
  canvas: Canvas,
  pixel: Pixel,
  colors?: { readonly texel: Vector; readonly color: Vector },
): ParticleScope {
  const here = (value: F32): F32 => atPixel(canvas, value);
  return {
    ...outer,
    names: () => [...PIXEL_NAMES, ...outer.names()],
    lookUp(name) {
      if (name === 'uv') return pixel.uv;
      if (name === 'age') return [pixel.age()];
      // With y up, as everywhere in a file.
      if (name === 'normal')
        return normalOf(canvas).map((x, axis) => (axis === 1 ? mul(x, canvas.ySign) : x));
      if (name === 'along' && canvas.stages.primitive === 'strip' && !outer.names().includes(name))
        throw new Mistake(`${unknownName('name', name, [])}: in a material, "uv.x" runs along a strip`);
      if (name !== 'texel' && name !== 'color')
        return outer.lookUp(name, colors ? PIXEL_NAMES : ['uv', 'normal']).map(here);
      if (colors) return colors[name];
      throw new Mistake(`${quote(name)} is not known yet, since this module says where the texture is read`);
    },
    random: (per, stream) => here(outer.random(per, stream)),
    sample: (map, uv) => straight(pixel.sample(map, uv)),
  };
}
