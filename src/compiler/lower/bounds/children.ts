import { RANGES } from '../../../plan/bounds.js';
import type { CellPlan } from '../../../plan/cells.js';
import type { Stored } from '../../../plan/stored.js';
import { Stage } from '../../ir/graph.js';
import { directionFromWorld } from '../frame.js';
import { presentOf } from '../inputs.js';
import type { Lowered } from '../lowered.js';
import { joined, negated, POINT, scaled, shifted, within, type Box } from './intervals.js';
import type { EmitterRanges, InstanceRanges } from './ranges.js';
import type { MotionBounds } from './reach.js';
import { NO_PART, type Part } from './sprites.js';

/** Gives a child the ranges of what it takes from its parent. `carried` is the instance's own velocity. */
export function assumeParent(
  { context, parent, subEmitter }: Lowered,
  ranges: EmitterRanges,
  parentRanges: EmitterRanges,
  parentMotion: MotionBounds,
  carried: Box,
): void {
  if (!parent || !subEmitter) return;
  const { instance } = ranges;
  const { spawn, event } = subEmitter;
  const { position, velocity } = parentMotion.whole;
  parentRanges.assume([...event.position, ...event.velocity], [...position, ...velocity]);
  parentRanges.assumeAge(event.age, parent.motionModel.birth.lifetime);
  ranges.assume(directionFromWorld(spawn.frame, presentOf(context.graph, Stage.birth).motion), carried);
  if (context.file.space === 'local' && parent.context.file.space !== 'local') {
    const from = parentRanges.instance;
    const [place, speed] = [position, velocity].map((box) => scaled(from.toWorld(box), from.scale));
    ranges.assume(
      spawn.center,
      instance.fromWorld(instance.offsetOf(shifted(place, from.list(RANGES.origin)))),
    );
    ranges.assume(spawn.parentVelocity, instance.fromWorld(scaled(speed, instance.perScale)));
  }
}

/** A cell is a unit of the world at any scale, and lies at a z of 0. At each level it may move one aside and one up. */
export function boundCells(
  { levels, patches }: Stored<CellPlan>,
  instance: InstanceRanges,
  source = NO_PART,
): Part {
  let [wide, high] = [1, 1];
  for (const { x, y } of patches.flatMap(({ births }) => births))
    [wide, high] = [Math.max(wide, Math.abs(x) + 1), Math.max(high, Math.abs(y) + 1)];
  const cells: Box = [
    within(wide + levels.length),
    [-high, high + levels.length],
    negated(instance.at(RANGES.origin + 2)),
  ];
  const world = shifted(joined(source.world, POINT), joined(scaled(cells, instance.perScale), POINT));
  return { local: joined(source.local, POINT), world, radius: 0 };
}
