import { abs, add, div, less, max, min, mul, neg, or, sqrt, sub } from '../../ir/builder.js';
import { derivatives } from '../../ir/derivative.js';
import type { Bool, F32, Node } from '../../ir/graph.js';
import { arcEndingIn } from '../../ir/library/aim.js';
import type { Arc, Motion } from '../../ir/library/arc.js';
import type { Matrix } from '../../ir/library/matrix.js';
import { diagonalOf, normOf, plusDiagonal, solve } from '../../ir/library/solve.js';
import { clamp, polynomial } from '../../ir/library/scalar.js';
import { dot, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { rewrite } from '../../ir/program.js';
import { TICK } from '../../../math/time.js';
import type { Birth } from '../spawn/birth.js';
import { accelerationOf, totalOf, type TotalForce } from './forces.js';
import type { Living } from '../living.js';
import type { Probe } from './probe.js';
import { FASTEST_SPRING, MILD_DAMPING, MILD_SPRING, type Stiffness } from './stiffness.js';

// Stiff forces that tie one axis to another take substeps of the linearly implicit midpoint rule. It is stable at
// any stiffness, and keeps a spring's energy. It leans towards the backward rule under heavy damping, where the
// midpoint would ring.

const SUBSTEPS = 2;
/** No slope is taken as steeper, so that a determinant is still a float. */
const STEEPEST = 1e9;

/** The stiff forces at one point, and how they fall as the velocity and the position grow. */
interface Sample {
  readonly acceleration: Vector;
  /** How much more the acceleration would be at rest. */
  readonly braking: Vector;
  readonly damping: Matrix;
  readonly spring: Matrix;
  /** The part that has a potential. */
  readonly conservative?: { acceleration: Vector; spring: F32; potentialAt(point: Vector): F32 };
}

function sampleAt(
  { forces, placeholder }: Probe,
  stiffness: Stiffness,
  birth: Birth,
  living: Living,
): Sample {
  const { position, velocity } = placeholder;
  const terms = forces({ ...living, position, velocity }, { only: stiffness.differentiated });
  const total = totalOf(terms);
  const field = minus(accelerationOf(total, birth), times(velocity, total.drag));
  const sprung = accelerationOf(totalOf(terms.filter((_, i) => stiffness.sprung.includes(i))), birth);
  const columns = [
    ...velocity.map((x) => derivatives(field, x)),
    ...position.map((x) => derivatives(sprung, x)),
  ].map((column) => column.map((slope) => min(STEEPEST, max(-STEEPEST, neg(slope)))));
  const movingAt = (actual: Vector, roots: Vector): ((value: F32) => F32) =>
    rewrite(
      roots,
      new Map([...velocity, ...position].map((x, i) => [x as Node, actual[i] ?? living.position[i - 3]])),
    );
  const here = movingAt(living.velocity, [...field, ...columns.flat()]);
  const atRest = field.map(movingAt(ZERO, field));
  const slopes = columns.map((column) => column.map(here));

  const modules = forces(living, {
    only: stiffness.forces.filter((i) => !stiffness.differentiated.includes(i)),
  });
  const springOf = (list: typeof modules): F32 =>
    list.reduce<F32>((sum, { spring }) => add(sum, abs(spring?.here ?? 0)), 0);
  const wells = modules.filter(({ spring }) => spring?.potentialAt);
  return {
    acceleration: plus(field.map(here), totalOf(modules).acceleration),
    braking: slopes
      .slice(0, 3)
      .flat()
      .every((x) => x === 0)
      ? ZERO
      : minus(atRest, field.map(here)),
    damping: slopes.slice(0, 3),
    spring: plusDiagonal(slopes.slice(3), springOf(modules)),
    conservative: wells.length
      ? {
          acceleration: wells.reduce(
            (sum, { spring }) => minus(sum, spring?.swirl ?? ZERO),
            totalOf(wells).acceleration,
          ),
          spring: springOf(wells),
          potentialAt: (point) =>
            wells.reduce<F32>((sum, { spring }) => add(sum, spring?.potentialAt?.(point) ?? 0), 0),
        }
      : undefined,
  };
}

const greatest = (matrix: Matrix): F32 =>
  [...new Set(diagonalOf(matrix))].reduce((most, x) => max(most, x), 0);

/** Where in a substep the forces are taken, from ½ to 1, for a decay by exp(-z) to come out nearly exact. */
const leanOf = (z: F32): F32 => sub(1, div(add(z, 6), polynomial(z, [12, 4, 1])));

/** 1, or as much more as keeps a substep's braking from reversing the velocity. Dry friction has no slope to do that. */
function inertiaOf({ braking, damping }: Sample, velocity: Vector, h: F32, ahead: F32): F32 {
  const slope = dot(
    velocity,
    damping.map((column) => dot(column, velocity)),
  );
  const excess = sub(mul(h, dot(braking, velocity)), mul(ahead, slope));
  return excess === 0 ? 1 : max(1, div(excess, max(dot(velocity, velocity), 1e-30)));
}

interface Stretch {
  /** The other forces, which hold for the whole tick. */
  readonly rest: TotalForce;
  readonly duration: F32;
  /** How much of its own move a particle makes. */
  readonly pace: F32;
  /** Whether the forces alone move it, so that its energy can be kept. */
  readonly isUnsteered: boolean;
  clockAfter(seconds: F32): Pick<Living, 'age' | 'time'>;
}

/** The arc that ends where the substeps do, and whether the forces were stiff anywhere on the way. */
export function coupledArc(
  probe: Probe,
  stiffness: Stiffness,
  birth: Birth,
  start: Motion,
  { rest, duration, pace, isUnsteered, clockAfter }: Stretch,
): { arc: Arc; isStiff: Bool } {
  const steady = accelerationOf(rest, birth);
  const placeAfter = (move: Vector): Vector => plus(start.position, times(move, pace));
  let [move, velocity] = [ZERO, start.velocity];
  let elapsed: F32 = 0;
  /** Energy that the substeps have made up, and that the speed has not yet paid for. */
  let excess: F32 = 0;
  let sample = sampleAt(probe, stiffness, birth, { ...start, ...clockAfter(0) });
  let [mostDamping, mostSpring] = [normOf(sample.damping), normOf(sample.spring)];

  for (let left = SUBSTEPS; left > 0; left--) {
    const damping = max(add(greatest(sample.damping), rest.drag), 0);
    const remaining = sub(duration, elapsed);
    const even = mul(remaining, 1 / left);
    // Braking that follows the velocity is over soon, so under it the first substeps are the shortest.
    const isEven = left === 1 || greatest(sample.damping) === 0;
    const h = isEven ? even : min(even, max(div(0.4, max(damping, 1e-9)), mul(remaining, 3 ** (1 - left))));
    const swing = mul(max(greatest(sample.spring), 0), pace);
    const blur = mul(max(sub(swing, FASTEST_SPRING), 0), mul(h, 20));
    const lean = leanOf(min(mul(h, add(damping, blur)), 1e6));
    const ahead = mul(lean, h);
    const position = placeAfter(plus(move, times(velocity, ahead)));
    sample = sampleAt(probe, stiffness, birth, { position, velocity, ...clockAfter(add(elapsed, ahead)) });
    mostDamping = max(mostDamping, normOf(sample.damping));
    mostSpring = max(mostSpring, normOf(sample.spring));

    // A twelfth in place of a quarter is Numerov's rule, which keeps a spring's phase but needs short steps.
    const turn = mul(mul(h, h), mul(swing, 0.25));
    const reach = mul(mul(mul(h, h), pace), sub(mul(lean, lean), div(1 / 6, add(1, mul(turn, turn)))));
    const { spring, conservative } = sample;
    const matrix = plusDiagonal(sample.damping, rest.drag).map((column, i) =>
      plus(times(column, ahead), times(spring[i], reach)),
    );
    const acceleration = minus(plus(sample.acceleration, steady), times(velocity, rest.drag));
    const change = solve(plusDiagonal(matrix, inertiaOf(sample, velocity, h, ahead)), times(acceleration, h));
    const step = times(plus(velocity, times(change, lean)), h);
    velocity = plus(velocity, change);

    // A substep can leap over the core of an attractor, so its work is checked against the potential.
    if (conservative && isUnsteered) {
      const applied = minus(
        conservative.acceleration,
        times(change, div(mul(conservative.spring, reach), max(h, 1e-9))),
      );
      const [before, after] = [move, plus(move, step)].map((to) => conservative.potentialAt(placeAfter(to)));
      excess = add(excess, sub(dot(applied, step), sub(before, after)));
      const energy = max(mul(dot(velocity, velocity), 0.5), 1e-20);
      const share = clamp(sub(1, div(excess, energy)), 0, 1.5);
      velocity = times(velocity, sqrt(share));
      excess = sub(excess, mul(energy, sub(1, share)));
    }
    move = plus(move, step);
    elapsed = add(elapsed, h);
  }

  // With the braking that all axes share as its drag, the arc has the right shape between its ends too.
  const shared = diagonalOf(sample.damping).reduce((least, x) => min(least, x));
  const drag = clamp(add(shared, rest.drag), 0, 1e4);
  return {
    arc: arcEndingIn({ ...start, acceleration: ZERO, drag }, move, velocity, duration, TICK),
    isStiff: or(
      less(MILD_DAMPING * TICK, mul(mostDamping, duration)),
      less(MILD_SPRING * TICK * TICK, mul(mostSpring, mul(duration, duration))),
    ),
  };
}
