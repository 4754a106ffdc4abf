// Builds the plan's bounds program: see plan/bounds.ts.
import { TICK } from '../../../math/time.js';
import { RANGES, type BoundsPlan } from '../../../plan/bounds.js';
import type { CellPlan } from '../../../plan/cells.js';
import type { Params } from '../../../plan/params.js';
import type { Stored } from '../../../plan/stored.js';
import { flatten } from '../../flatten.js';
import { Allowance, TooLarge } from '../../ir/allowance.js';
import { UNBOUNDED } from '../../ir/bounds.js';
import { add, max, neg } from '../../ir/builder.js';
import { Data } from '../../ir/data.js';
import { Graph, Stage, type Bounds, type F32 } from '../../ir/graph.js';
import { createProgram } from '../../ir/program.js';
import { float } from '../../record.js';
import type { EffectFile } from '../../schema/effect.js';
import { TooComplex } from '../context.js';
import { arrivals, transformed } from '../emitter.js';
import { pushFromWorld } from '../frame.js';
import { presentOf } from '../inputs.js';
import type { Lowered } from '../lowered.js';
import { EVERYWHERE, POINT, shifted, simplified } from './intervals.js';
import { boundMotion } from './motion.js';
import { EmitterRanges, InstanceRanges } from './ranges.js';
import type { MotionBounds } from './reach.js';
import { boundSprites, NO_PART, type Part } from './sprites.js';
import { lazy } from '../../lazy.js';

const children = lazy(() => import('../on-demand.js'));
const wrapping = lazy(() => import('./wrap.js'));

/** An emitter of the file, with one of its drawings. */
export type Bounded = Lowered | { readonly plan: Stored<CellPlan>; readonly follows: Lowered | undefined };

/** An effect that needs more nodes than this for its bounds has none. */
const MOST_OPERATIONS = 60_000;

interface Analysis {
  readonly ranges: EmitterRanges;
  readonly motion: MotionBounds;
}

function analyse(emitter: Lowered, ofEffect: InstanceRanges, parent: Analysis | undefined): Analysis {
  const { context, motionModel, appearance, subEmitter, lifetime } = emitter;
  const { birth } = motionModel;
  const { pose } = context;
  const instance = pose ? new (transformed().PosedRanges)(ofEffect, pose) : ofEffect;
  const isLocal = context.file.space === 'local';
  const ranges = new EmitterRanges(instance, isLocal, (placeholder) =>
    parent && subEmitter ? parent.ranges.of(subEmitter.inheritance.sourceOf(placeholder)) : UNBOUNDED,
  );

  // An inverse is too hard for interval arithmetic, so the player gives its range.
  const atBirth = presentOf(context.graph, Stage.birth, pose);
  const carried = instance.fromWorld(instance.list(RANGES.motion));
  ranges.assume(pushFromWorld(isLocal ? atBirth.frame : birth.frame, atBirth.motion), carried);
  if (parent) children().assumeParent(emitter, ranges, parent.ranges, parent.motion, carried);
  ranges.assume([birth.lifetime], [ranges.of(max(lifetime.value, 0))]);

  const free = (motionModel.wrap ? wrapping().boundWrapped : boundMotion)(emitter, ranges);
  const motion = motionModel.arrival ? arrivals().boundArrival(emitter, ranges, free) : free;
  const { scope, age } = appearance;
  ranges.assumeAge(age, birth.lifetime);
  ranges.assume(scope.lookUp('time'), [[0, Infinity]]);
  ranges.assume(scope.lookUp('position'), motion.whole.position);
  ranges.assume(scope.lookUp('velocity'), motion.whole.velocity);
  return { ranges, motion };
}

/** The seconds from the birth of an emitter's first ancestor to the end of its own life. A tick may lie between each. */
function lifespanOf(member: Bounded | undefined, lifetimeOf: (emitter: Lowered) => F32): F32 {
  if (!member) return 0;
  const [own, parent] =
    'plan' in member
      ? [member.plan.levels.length * member.plan.levelTime, member.follows]
      : [lifetimeOf(member), member.parent];
  return add(add(own, 2 * TICK), lifespanOf(parent, lifetimeOf));
}

export function lowerBounds(
  given: EffectFile['bounds'],
  members: readonly Bounded[],
  params: Params,
): Stored<BoundsPlan> {
  const longestOf = (lifetimeOf: (emitter: Lowered) => F32): F32 =>
    members.reduce<F32>((most, member) => max(most, lifespanOf(member, lifetimeOf)), TICK);
  const longest = longestOf(({ lifetime }) => lifetime.longest) as number;
  const store = (lifespan: F32, parts: readonly Part[]): Stored<BoundsPlan> => {
    const words = parts.flatMap(({ local, world, radius }) => [
      ...[...local, ...world].flatMap(([low, high]) => [neg(low), high]),
      radius,
    ]);
    const outputs = Object.fromEntries(
      [['value', lifespan] as const, ...words.entries()].map(([name, x]) => [name, float(simplified(x))]),
    );
    return { longest, program: flatten(createProgram(outputs)) };
  };

  const instance = new InstanceRanges(new Graph(new Data(new Allowance(MOST_OPERATIONS))), params);
  if (given) {
    const box = [0, 1, 2].map((axis): Bounds => [given.min[axis] ?? 0, given.max[axis] ?? 0]);
    const isLocal = (member: Bounded): boolean =>
      'context' in member && member.context.file.space === 'local';
    const boxOf = (member: Bounded): Part['local'] =>
      shifted(box, isLocal(member) ? instance.list(RANGES.emitOrigin) : POINT);
    return store(
      longest,
      members.map((member) => ({ ...NO_PART, local: boxOf(member) })),
    );
  }
  const analyses = new Map<Lowered['context'], Analysis>();
  const analysisOf = (emitter: Lowered): Analysis => {
    if (!analyses.has(emitter.context))
      analyses.set(emitter.context, analyse(emitter, instance, emitter.parent && analysisOf(emitter.parent)));
    return analyses.get(emitter.context) as Analysis;
  };
  const inEffect = (part: Part, { context: { pose } }: Lowered): Part =>
    pose && part !== NO_PART ? transformed().partInEffect(part, pose) : part;
  const pathsOf = (emitter: Lowered): Part => {
    const { local, world } = analysisOf(emitter).motion;
    return inEffect({ local: local.position, world: world.position, radius: 0 }, emitter);
  };
  const partOf = (member: Bounded): Part => {
    if ('plan' in member)
      return children().boundCells(member.plan, instance, member.follows && pathsOf(member.follows));
    const { ranges, motion } = analysisOf(member);
    return inEffect(boundSprites(member, ranges, motion), member);
  };
  try {
    const parts = members.map(partOf);
    return store(
      longestOf((emitter) => analysisOf(emitter).ranges.of(emitter.motionModel.birth.lifetime)[1]),
      parts,
    );
  } catch (error) {
    if (!(error instanceof TooLarge || error instanceof TooComplex)) throw error;
    return store(
      longest,
      members.map(() => ({ ...NO_PART, world: EVERYWHERE })),
    );
  }
}
