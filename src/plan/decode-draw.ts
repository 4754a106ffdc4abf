import { check, list, number, oneOf, optional, text, whole, finite } from './checks.js';
import { decodeProgram } from './decode-program.js';
import {
  CORNER,
  MAX_COLUMNS,
  MAX_NEIGHBOURS,
  MAX_TEXTURES,
  MAX_VARYINGS,
  NEIGHBOUR_WORDS,
  SCENE_WORDS,
  TEXTURE_WORDS,
  type DrawPlan,
  type DrawPrograms,
} from './draw.js';
import { MAX_TRAIL_POINTS } from './limits.js';
import { MODEL_PREFIX } from './models.js';
import { OUTPUT_TYPES } from './outputs.js';
import { numbered } from './program.js';
import type { Stored } from './stored.js';

export function decodeDrawPrograms(stored: Stored<DrawPrograms>, ySign: number): DrawPrograms {
  const primitive = oneOf(stored.primitive, ['quad', 'strip', 'mesh'] as const);
  const columns = list(stored.columns, text, MAX_COLUMNS);
  check(columns.every((name) => /^[a-z]+\d*$/i.test(name) && !OUTPUT_TYPES[name]));
  const neighbours = list(
    stored.neighbours,
    (step) => whole(step, -256, 256),
    primitive === 'strip' ? MAX_NEIGHBOURS : 0,
  );
  const textures = list(
    stored.textures,
    ({ name, repeats, filter, premultiplied }) => ({
      name: text(name),
      repeats: !!repeats,
      premultiplied: !!premultiplied,
      filter: optional(filter, (given) => oneOf(given, ['linear', 'nearest'] as const)),
    }),
    MAX_TEXTURES,
  );
  const varyings = whole(stored.varyings, 0, MAX_VARYINGS);
  const flats = whole(stored.flats, 0, MAX_VARYINGS - varyings);
  const texture = whole(textures.length, 1, MAX_TEXTURES) * TEXTURE_WORDS;
  const atVertex = {
    sprite: columns.length,
    neighbour: neighbours.length * NEIGHBOUR_WORDS,
    corner: CORNER.words,
    scene: SCENE_WORDS.words,
    texture,
  };
  const toPixels = [
    ...numbered('clip', 4),
    'visible',
    ...numbered('varying', varyings),
    ...numbered('flat', flats),
  ];
  const readsScene = !!stored.readsScene;
  const atPixel = {
    varying: varyings,
    dx: varyings,
    dy: varyings,
    flat: flats,
    scene: SCENE_WORDS.words,
    sample: 4 * textures.length,
    copies: 8 * +readsScene,
  };
  const mesh = primitive === 'mesh' ? text(stored.mesh as string) : undefined;
  check(mesh === undefined || MODEL_PREFIX.test(mesh));
  return {
    primitive,
    mesh,
    isParallelogram: !!stored.isParallelogram,
    isLit: !!stored.isLit,
    columns,
    neighbours,
    textures,
    readsScene,
    varyings,
    flats,
    vertex: decodeProgram(stored.vertex, atVertex, toPixels, ySign),
    pixel: decodeProgram(stored.pixel, atPixel, [...numbered('color', 4), 'cover', 'fog', 'discard'], ySign),
  };
}

export function decodeDraw(stored: Stored<DrawPlan>, ySign: number): DrawPlan {
  const frames = optional(stored.frames, (corners) =>
    Float32Array.from(list(corners, (corner) => number(corner, 0, 1))),
  );
  check(!frames || (frames.length && frames.length % 4 === 0));
  const programs = decodeDrawPrograms(stored.programs, ySign);
  check(programs.readsScene || stored.blend !== 'distort');
  return {
    type: text(stored.type),
    blend: oneOf(stored.blend, [
      'alpha',
      'add',
      'subtract',
      'multiply',
      'screen',
      'opaque',
      'distort',
    ] as const),
    sizeUnit: oneOf(stored.sizeUnit, ['world', 'pixels'] as const),
    sort: oneOf(stored.sort, ['none', 'newest', 'depth'] as const),
    pivot: [finite(stored.pivot[0]), finite(stored.pivot[1])],
    frames,
    blendFrames: Boolean(frames && stored.blendFrames),
    points: whole(stored.points, 1, programs.primitive === 'strip' ? MAX_TRAIL_POINTS : 1),
    programs,
  };
}
