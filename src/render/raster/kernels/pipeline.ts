// Joins a drawing's programs to a shape and a blend, and compiles the kernels.
import type { Value } from '../../../codegen/spans/graph.js';
import { itemValuesOf, schedule, type Run } from '../../../codegen/spans/schedule.js';
import { NO_GAP_LIMIT, SCENE_GAP, type DrawPrograms } from '../../../plan/draw.js';
import { isConstant, numbered, type Input, type Operand } from '../../../plan/program.js';
import type { Blend } from '../../batches.js';
import { CHUNK, JOB } from '../layout.js';
import type { Workspace } from '../workspace.js';
import { blendStores, type Target } from './blend.js';
import { parallelogram } from './parallelogram.js';
import { inline, sceneWord } from './program.js';
import type { Sampling } from './sample.js';
import { SceneGraph } from './scene-graph.js';
import { sceneColor, sceneGap } from './scene-copies.js';
import { triangle, vertexKernel } from './triangle.js';

/** Past a whole number of cache lines, so that one primitive's values do not compete for one place in the cache. */
const RECORD_PITCH = CHUNK * 4 + 64;

/** All that a pipeline is specialised for, beside its programs. */
export interface Variant extends Target {
  readonly blend: Blend;
  readonly samplings: readonly Sampling[];
}

export interface Pipeline {
  /** The room that its job needs after `JOB.bytes`, for what `setUp` leaves to `fill`. */
  readonly recordBytes: number;
  /** How far after the job it leaves each primitive's first row, and the end of its rows. */
  readonly topAt: number;
  readonly bottomAt: number;
  /** Works out, for up to a `CHUNK` of primitives, all that is the same at every pixel. */
  readonly setUp: Run;
  readonly fill: Run;
  /** If the primitives are triangles. Else they are the sprites themselves. */
  readonly vertex: Run | undefined;
}

function build(workspace: Workspace, programs: DrawPrograms, variant: Variant): Pipeline {
  const graph = new SceneGraph(variant);
  // What does not blend has no use for an area, and a parallelogram has only one depth.
  const needsTriangles = variant.blend === 'opaque' || (variant.isOblique && variant.hasDepth);
  const isExact = programs.isParallelogram && programs.primitive === 'quad' && !needsTriangles;
  const shape = (isExact ? parallelogram : triangle)(graph, programs);
  const read = ({ source, offset }: Input): Value =>
    source === 'scene'
      ? sceneWord(graph, offset)
      : source === 'flat'
        ? shape.flat(offset)
        : shape.varying(offset)[source === 'varying' ? 'value' : (source as 'dx' | 'dy')];
  const readCopy = (texture: number, step: readonly Value[]): Value[] => {
    if (texture === SCENE_GAP)
      return Array(4).fill(
        variant.hasSceneDepth ? sceneGap(graph, shape, step) : graph.constant(NO_GAP_LIMIT),
      );
    // The picture is copied for no other blend.
    return variant.blend === 'distort' ? sceneColor(graph, step) : Array(4).fill(graph.constant(0));
  };
  const output = inline(graph, programs.pixel, read, variant.samplings, readCopy);
  const fragment = {
    color: numbered('color', 4).map(output),
    cover: shape.coverOf(output('cover')),
    discard: output('discard'),
    depth: shape.depth,
  };
  const pixels = { area: shape.area, stores: blendStores(variant.blend, fragment, variant) };

  const record = new Map(itemValuesOf(pixels).map((value, i) => [value, JOB.bytes + i * RECORD_PITCH]));
  const stores = [...record].map(([value, offset]) => ({ address: graph.job.iadd(offset), value }));
  const schedules = [schedule({ stores }), schedule(pixels, record)];
  if (!isExact) schedules.push(schedule(vertexKernel(graph, programs)));
  const [setUp, fill, vertex] = workspace.compile(schedules);
  const [topAt, bottomAt] = [shape.area.top, shape.area.bottom].map((row) => record.get(row) as number);
  return { recordBytes: record.size * RECORD_PITCH, topAt, bottomAt, setUp, fill, vertex };
}

const known = new WeakMap<DrawPrograms, Map<string, Pipeline>>();
/** Every load of an effect has programs of its own, and most effects have the same few. */
const recent = new Map<string, Map<string, Pipeline>>();
const MOST_RECENT = 64;

function textOf({
  vertex,
  pixel,
  textures,
  columns,
  primitive,
  isParallelogram,
  neighbours,
  varyings,
  flats,
}: DrawPrograms): string {
  const nameOf = (operand: Operand): string =>
    isConstant(operand) ? `=${Object.is(operand, -0) ? '-0' : operand}` : `${operand.id}`;
  const lines = [vertex, pixel].flatMap(({ instructions, outputs }) => [
    ...instructions.map(({ op, input, operands }) =>
      input ? input.source + input.offset : op + operands.map(nameOf).join(),
    ),
    ...Object.values(outputs).map(({ value }) => nameOf(value)),
  ]);
  return [
    primitive,
    isParallelogram,
    columns.length,
    textures.length,
    neighbours,
    varyings,
    flats,
    ...lines,
  ].join(' ');
}

function variantsOf(programs: DrawPrograms): Map<string, Pipeline> {
  let variants = known.get(programs);
  if (variants) return variants;
  const text = textOf(programs);
  variants = recent.get(text) ?? new Map<string, Pipeline>();
  if (recent.size === MOST_RECENT) recent.clear();
  recent.set(text, variants);
  known.set(programs, variants);
  return variants;
}

export function pipelineOf(workspace: Workspace, programs: DrawPrograms, variant: Variant): Pipeline {
  const variants = variantsOf(programs);
  const key = JSON.stringify(variant);
  let pipeline = variants.get(key);
  if (!pipeline) variants.set(key, (pipeline = build(workspace, programs, variant)));
  return pipeline;
}
