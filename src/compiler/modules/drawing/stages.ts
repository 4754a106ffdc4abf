import {
  CORNER,
  NEIGHBOUR_WORDS,
  TEXTURE_WORDS,
  type DrawPrograms,
  type TextureBinding,
} from '../../../plan/draw.js';
import type { Source } from '../../../plan/program.js';
import { add, floor, less, max, mul, sub, toBits, toFloat } from '../../ir/builder.js';
import { isConstant, Stage, type Bool, type F32, type Graph, type Node } from '../../ir/graph.js';
import { dot, type Vector } from '../../ir/library/vector.js';
import { Camera } from './camera.js';
import { Gradients, type Gradient } from './gradients.js';

/** Another point of a strip. */
export interface Neighbour {
  /** The strip reaches it with no break. */
  readonly isJoined: Bool;
  /** Its values of what `column` or `columns` gave for the corner's own point. */
  read(columns: Vector): Vector;
}

/** Within 0.008, and exact at each power of two, which is all that a level of detail needs. */
export function roughLog2(x: F32): F32 {
  const linear = sub(mul(toFloat(toBits(x)), 2 ** -23), 127);
  const fraction = sub(linear, floor(linear));
  return add(linear, mul(mul(fraction, sub(1, fraction)), 0.346));
}

/**
 * What a draw type and a material read: the sprite, the corner, the camera, the pixel and the textures. They may mix
 * these with any value of the particle. The compiler works each node out at the earliest stage that it can, and
 * passes on what a later stage needs.
 */
export class DrawStages {
  readonly camera: Camera;
  /** The sprite program's outputs that the vertices read, by name. */
  readonly columnValues = new Map<string, F32>();
  /** Set by a material that reads the scene's lights. */
  isLit?: true;
  readonly varyingValues: F32[] = [];
  readonly neighbours: number[] = [];
  readonly textures: TextureBinding[] = [];
  /** See `DrawPrograms`. */
  readsScene?: true;
  private readonly gradients = new Gradients();

  constructor(
    readonly graph: Graph,
    readonly primitive: DrawPrograms['primitive'],
  ) {
    this.camera = new Camera((word) => this.input('scene', word, Stage.primitive));
  }

  /** Words of the `scene` source. A pixel reads them itself, so they take no varyings. */
  scene(first: number, size: number, stage: number = Stage.pixel): Vector {
    return Array.from({ length: size }, (_, i) => this.input('scene', first + i, stage));
  }

  /** Makes a value of the particle a column of its batch, and gives it as a vertex sees it. */
  column(name: string, value: F32): F32 {
    const word = this.columnValues.set(name, value).size - 1;
    // The two ends of a segment are different particles.
    return this.input('sprite', word, this.primitive === 'strip' ? Stage.vertex : Stage.primitive);
  }

  columns(name: string, vector: Vector): Vector {
    return vector.map((value, i) => this.column(name + i, value));
  }

  corner(part: Exclude<keyof typeof CORNER, 'words'>, size: number): Vector {
    return Array.from({ length: size }, (_, i) => this.input('corner', CORNER[part] + i, Stage.vertex));
  }

  /** The point of the strip that lies `step` places after the corner's own, or less: see `DrawPrograms`. */
  neighbour(step: number): Neighbour {
    if (!this.neighbours.includes(step)) this.neighbours.push(step);
    const word = (offset: number): F32 =>
      this.input('neighbour', this.neighbours.indexOf(step) * NEIGHBOUR_WORDS + offset, Stage.vertex);
    return {
      isJoined: less(0, word(NEIGHBOUR_WORDS - 1)),
      read: (columns) => columns.map((column) => word((column as Node).input?.offset as number)),
    };
  }

  /** A vertex's value as each pixel sees it. Give its `gradient` where that is the same all over the primitive. */
  varying(value: F32, gradient?: Gradient): F32 {
    if (isConstant(value)) return value;
    if (!this.varyingValues.includes(value)) this.varyingValues.push(value);
    const [own, dx, dy] = (['varying', 'dx', 'dy'] as const).map((source) =>
      this.input(source, this.varyingValues.indexOf(value), Stage.pixel),
    );
    this.gradients.set(own, gradient ?? [dx, dy]);
    return own;
  }

  /** How much a value changes from one pixel to the next, across the picture and along it. */
  gradientOf(value: F32): Gradient {
    return this.gradients.of(value);
  }

  /** The number of a texture, for `sizeOf` and `sample`. */
  bind(binding: TextureBinding): number {
    const found = this.textures.findIndex(
      ({ name, repeats, premultiplied }) =>
        name === binding.name && repeats === binding.repeats && !premultiplied,
    );
    return found < 0 ? this.textures.push(binding) - 1 : found;
  }

  /** In texels. */
  sizeOf(texture: number): Vector {
    return [0, 1].map((axis) => this.input('texture', texture * TEXTURE_WORDS + axis, Stage.primitive));
  }

  /** The number of its smallest mipmap level. */
  lastLevelOf(texture: number): F32 {
    return this.input('texture', texture * TEXTURE_WORDS + 2, Stage.primitive);
  }

  /** The level of detail at which a texel is as large as a pixel, along the picture's axis where it is smallest. */
  levelOf(texture: number, uv: Vector): F32 {
    const size = this.sizeOf(texture);
    const steps = [0, 1].map((axis) => uv.map((x, i) => mul(this.gradientOf(x)[axis], size[i])));
    const footprint = max(dot(steps[0], steps[0]), dot(steps[1], steps[1]));
    return mul(roughLog2(max(1, footprint)), 0.5);
  }

  /** A premultiplied sRGB texel. */
  sample(texture: number, uv: Vector): Vector {
    return this.sampleLevel(texture, uv, this.levelOf(texture, uv));
  }

  sampleLevel(texture: number, [u, v]: Vector, level: F32): Vector {
    return [0, 1, 2, 3].map(
      (channel) => this.graph.operation('sample', [4 * texture + channel, u, v, level]) as F32,
    );
  }

  /** One channel of an sRGB colour that is premultiplied by `alpha`, as the target holds it: in linear light, or as it is. */
  toTarget(channel: F32, alpha: F32 = 1): F32 {
    return this.graph.operation('toTarget', [channel, alpha]) as F32;
  }

  private input(source: Source, offset: number, stage: number): F32 {
    return this.graph.input('f32', source, offset, stage);
  }
}
