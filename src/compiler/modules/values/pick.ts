import { less, select } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { boundariesOf } from '../../ir/library/boundaries.js';
import { componentwise } from '../../language/functions.js';
import { Mistake } from '../../../messages/wording.js';

/** The option whose part of 0..1 holds `draw`. One of weight 0 is left out, so it widens no bound. */
export function lowerPick(
  draw: F32,
  options: Vector[],
  weights: readonly number[] = options.map(() => 1),
): Vector {
  if (weights.length !== options.length) {
    throw new Mistake(`"pick" is a list of ${options.length}, but "weights" is a list of ${weights.length}`);
  }
  const possible = [...weights.keys()].filter((i) => weights[i] > 0);
  if (possible.length === 0) throw new Mistake('at least one of the "weights" must be more than 0');
  const boundaries = boundariesOf(weights);
  return componentwise(options, (components) =>
    possible
      .slice(1)
      .reduce(
        (earlier, i) => select(less(draw, boundaries[i]), earlier, components[i]),
        components[possible[0]],
      ),
  );
}
