// Cuts the drawing of an emitter into the programs of its three stages. As with a particle's record, what passes
// from one to the next is derived: it is the nodes of an earlier stage that a later one reads.
import { MAX_COLUMNS, MAX_TEXTURES, MAX_VARYINGS, type DrawPrograms } from '../../../plan/draw.js';
import type { Stored } from '../../../plan/stored.js';
import { flatten } from '../../flatten.js';
import { iand, ior, less, round, select, shl, shr, toFloat } from '../../ir/builder.js';
import { isConstant, Stage, type Bool, type F32, type Node, type Scalar, type U32 } from '../../ir/graph.js';
import { toInteger } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { createProgram, reachable, rewrite, rootsOf } from '../../ir/program.js';
import type { DrawStages } from '../../modules/drawing/stages.js';
import { joinsParticles, type Surface } from '../../modules/drawing/surface.js';
import { float, mapOutputs, outputsOf, type Outputs } from '../../record.js';

const DRAWING = Stage.primitive | Stage.vertex | Stage.pixel;

/** What the pixel stage gives. See `DrawPrograms`. */
export interface Fragment {
  readonly color: Vector;
  readonly cover: F32;
  readonly discard: Bool;
  readonly fog?: F32;
}

const ROUNDINGS: readonly string[] = ['floor', 'round', 'toFloat'];
const KEEPS_WHOLE: readonly string[] = ['add', 'sub', 'mul', 'neg', 'abs', 'min', 'max', 'select'];

/** The nodes under `roots` that can only be whole numbers. */
function wholeNumbers(roots: readonly Scalar[]): Set<Scalar> {
  const found = new Set<Scalar>();
  const isWhole = (value: Scalar): boolean =>
    isConstant(value) ? Number.isInteger(value) : value.type === 'bool' || found.has(value);
  for (const node of reachable(roots))
    if (ROUNDINGS.includes(node.op) || (KEEPS_WHOLE.includes(node.op) && node.operands.every(isWhole)))
      found.add(node);
  return found;
}

/**
 * Builds `outputs` again, with each value that is not worked out later replaced by what `pass` gives for it. A GPU
 * interpolates even what is the same at every corner, and may miss it by a hair. So where a node `isFlat`, a whole
 * number is rounded afterwards, and a condition is decided beforehand.
 */
function cut(
  outputs: Outputs,
  isLater: (node: Node) => unknown,
  pass: (value: F32) => F32,
  isFlat?: (node: Node) => boolean,
): Outputs {
  const roots = rootsOf(outputs);
  const wholes = wholeNumbers(roots);
  // Only floats pass. Any other condition is worked out again, and a u32 goes as two halves.
  const isPassed = (node: Node): boolean => !isLater(node) && (node.type !== 'bool' || !!isFlat?.(node));
  const passHalf = (half: U32): U32 => toInteger(pass(toFloat(half)));
  const replacementOf = (node: Node): Scalar => {
    if (node.type === 'bool') return less(0.5, pass(select(node as Bool, 1, 0)));
    if (node.type === 'u32')
      return ior(shl(passHalf(shr(node as U32, 16)), 16), passHalf(iand(node as U32, 0xffff)));
    return wholes.has(node) && isFlat?.(node) ? round(pass(node as F32)) : pass(node as F32);
  };
  const passed = reachable(roots, isPassed).filter(isPassed);
  return mapOutputs(outputs, rewrite(roots, new Map(passed.map((node) => [node, replacementOf(node)]))));
}

/**
 * What each pixel works out for itself where there is no room to pass it on: all that follows from the sprite's columns
 * and the scene. A column's `floor` is still passed, since interpolation may take a whole number a hair below itself.
 */
const fitsPixels = ({ stage, input, op, operands }: Node): unknown =>
  stage & Stage.pixel ||
  ((stage & DRAWING) === Stage.primitive &&
    (input ? input.source === 'scene' : op !== 'floor' || !(operands[0] as Node).input));

/** Gives the programs, or what there is too much of. It adds columns to `stages`. */
export function splitStages(
  stages: DrawStages,
  surface: Surface,
  fragment: Fragment,
): Stored<DrawPrograms> | string {
  const { graph, primitive, varyingValues, columnValues, neighbours, textures } = stages;
  const flats: F32[] = [];
  const toPixels = (value: F32): F32 =>
    primitive === 'strip' || (value as Node).stage & Stage.vertex
      ? stages.varying(value)
      : graph.input('f32', 'flat', flats.push(value) - 1, Stage.pixel);
  const atPixel: Outputs = {
    ...outputsOf('color', fragment.color),
    cover: float(fragment.cover),
    fog: float(fragment.fog ?? 0),
    discard: { type: 'bool', value: fragment.discard },
  };
  const isOfOneParticle = ({ stage }: Node): boolean => !(stage & DRAWING) && !joinsParticles(surface);
  const declared = varyingValues.length;
  let pixel = cut(atPixel, ({ stage }) => stage & Stage.pixel, toPixels, isOfOneParticle);
  if (varyingValues.length + flats.length > MAX_VARYINGS) {
    varyingValues.length = declared;
    flats.length = 0;
    pixel = cut(atPixel, fitsPixels, toPixels, isOfOneParticle);
  }

  let attributes = 0;
  const atVertex: Outputs = {
    ...outputsOf('clip', surface.clip),
    visible: { type: 'bool', value: surface.visible },
    ...outputsOf('varying', varyingValues),
    ...outputsOf('flat', flats),
  };
  const vertex = cut(
    atVertex,
    ({ stage }) => stage & DRAWING,
    (value) => stages.column(`attribute${attributes++}`, value),
  );

  const passed = varyingValues.length + flats.length;
  if (passed > MAX_VARYINGS)
    return `its pixels read ${passed} values of the particle; the limit is ${MAX_VARYINGS}`;
  if (columnValues.size > MAX_COLUMNS)
    return `its vertices read ${columnValues.size} values of the particle; the limit is ${MAX_COLUMNS}`;
  if (textures.length > MAX_TEXTURES)
    return `it reads ${textures.length} textures; the limit is ${MAX_TEXTURES}`;
  return {
    primitive,
    isParallelogram: surface.isParallelogram ?? false,
    ...(stages.isLit && { isLit: true }),
    columns: [...columnValues.keys()],
    neighbours,
    textures,
    readsScene: stages.readsScene,
    varyings: varyingValues.length,
    flats: flats.length,
    vertex: flatten(createProgram(vertex)),
    pixel: flatten(createProgram(pixel)),
  };
}
