import { abs, add, and, div, less, max, min, mul, neg, or, select, sqrt, sub } from '../../ir/builder.js';
import { coefficients, derivativesAlong } from '../../ir/derivative.js';
import type { Bool, F32, Node } from '../../ir/graph.js';
import { arcEndingIn } from '../../ir/library/aim.js';
import type { Arc, Motion } from '../../ir/library/arc.js';
import { brakeResponse, springResponse } from '../../ir/library/response.js';
import { clamp } from '../../ir/library/scalar.js';
import { choose, dot, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { rewrite } from '../../ir/program.js';
import { TICK } from '../../../math/time.js';
import type { ForceTerms } from '../../modules/forces/force.js';
import type { Birth } from '../spawn/birth.js';
import { accelerationOf, totalOf, type TotalForce } from './forces.js';
import type { Living } from '../living.js';
import type { Probe } from './probe.js';
import { FASTEST_SPRING, MILD_DAMPING, MILD_SPRING, type Stiffness } from './stiffness.js';

// Most stiff forces brake each axis, or pull it back, by itself. One step a tick solves those in closed form.

/** No rate is taken as higher, so that its square is still a float. A NaN counts as 0. */
const tamed = (rate: F32): F32 => min(1e12, max(0, rate));

/** The keys' forces as `rest - (damping + drag) × velocity - spring × position`, in terms of the placeholder. */
interface Rates {
  readonly damping: Vector;
  readonly drag: F32;
  readonly spring: Vector;
  /** Their whole acceleration, negated. */
  readonly braking: Vector;
  /** Puts the particle in the placeholder's place. */
  here(values: Vector): Vector;
}

function ratesOf({ forces, placeholder }: Probe, stiffness: Stiffness, birth: Birth, living: Living): Rates {
  const { position, velocity } = placeholder;
  const sumOf = (only: readonly number[]): TotalForce =>
    totalOf(forces({ ...living, position, velocity }, { only }));
  const ratesBy = (variables: Vector, netForce: TotalForce): Vector =>
    coefficients(accelerationOf(netForce, birth), variables).map((row, axis) => neg(row[axis]));
  const total = sumOf(stiffness.differentiated);
  const actual = [...living.position, ...living.velocity];
  const replacements = new Map([...position, ...velocity].map((x, i) => [x as Node, actual[i]]));
  return {
    damping: ratesBy(velocity, total),
    drag: total.drag,
    braking: minus(times(velocity, total.drag), accelerationOf(total, birth)),
    spring: ratesBy(position, sumOf(stiffness.sprung)),
    here: (values: Vector): Vector => values.map(rewrite(values, replacements)),
  };
}

/** The part of the acceleration that an arc should take as its exact drag. Mild damping is left where it is. */
export function foldedDrag(probe: Probe, stiffness: Stiffness, birth: Birth, living: Living): F32 {
  const { damping, here } = ratesOf(probe, stiffness, birth, living);
  const [rate] = here(damping);
  return select(less(MILD_DAMPING, rate), rate, 0);
}

/** A step can leap over the core of an attractor, so it is held to the energy that the particle had. */
function withEnergyKept(
  start: Motion,
  { position: move, velocity }: Motion,
  wells: readonly ForceTerms[],
  others: Vector,
  braking: F32,
): Motion {
  const potentialAt = (point: Vector): F32 =>
    wells.reduce<F32>((sum, { spring }) => add(sum, spring?.potentialAt?.(point) ?? 0), 0);
  const climb = sub(
    sub(potentialAt(plus(start.position, move)), potentialAt(start.position)),
    dot(others, move),
  );
  const had = mul(dot(start.velocity, start.velocity), 0.5);
  const allowed = max(sub(had, climb), 0);
  const energy = max(mul(dot(velocity, velocity), 0.5), 1e-20);
  const kept = braking === 0 ? allowed : clamp(energy, mul(allowed, sub(1, mul(braking, 2))), allowed);
  return {
    position: times(move, select(less(had, climb), div(had, climb), 1)),
    velocity: times(velocity, sqrt(div(kept, energy))),
  };
}

interface Stretch {
  /** Where the plain step takes the forces, with the first velocity. */
  readonly middle: Living;
  /** Of all forces there. */
  readonly terms: readonly ForceTerms[];
  readonly duration: F32;
  /** How much of its own move a particle makes. */
  readonly pace: F32;
  /** Whether the forces alone move it, so that its energy can be kept. */
  readonly isUnsteered: boolean;
}

/** The arc that ends where the forces lead, and whether they are too stiff here for the plain step. */
export function stiffArc(
  probe: Probe,
  stiffness: Stiffness,
  birth: Birth,
  start: Motion,
  { middle, terms, duration, pace, isUnsteered }: Stretch,
): { arc: Arc; isStiff: Bool } {
  const { velocity } = start;
  const rates = ratesOf(probe, stiffness, birth, middle);
  const modules = stiffness.forces.filter((i) => !stiffness.differentiated.includes(i));
  const springOf = (list: readonly ForceTerms[], measure: (rate: F32) => F32): F32 =>
    list.reduce<F32>((sum, { spring }) => add(sum, measure(spring?.here ?? 0)), 0);
  // A well is taken at the start, where it is right for a whole circular orbit.
  const wells = probe.forces({ ...middle, position: start.position }, { only: modules });
  const others = totalOf(terms.filter((_, i) => !modules.includes(i)));
  const keySprings = rates.here(rates.spring).map(tamed);
  const springs = keySprings.map((rate) => mul(add(rate, springOf(wells, tamed)), pace));
  const acceleration = minus(
    plus(accelerationOf(others, birth), totalOf(wells).acceleration),
    times(velocity, others.drag),
  ).map((x, i) => add(x, mul(keySprings[i], sub(middle.position[i], start.position[i]))));

  const steadyDrag = totalOf(terms.filter((_, i) => !stiffness.differentiated.includes(i))).drag;
  const formulas = rates.damping.map((rate) => add(rate, rates.drag));
  const dampings = rates.here(formulas).map((rate) => tamed(add(rate, steadyDrag)));
  const changeOf = (values: Vector): Vector =>
    rates.here(derivativesAlong(values, probe.placeholder.velocity, acceleration));
  const [changes, falls] = [changeOf(formulas), changeOf(rates.braking)];
  const isTaut = (spring: F32): Bool => less(MILD_SPRING * TICK * TICK, mul(spring, mul(duration, duration)));
  const isHeavy = (damping: F32): Bool => less(MILD_DAMPING * TICK, mul(damping, duration));

  const axes = dampings.map((damping, axis) => {
    const [spring, first, force] = [springs[axis], velocity[axis], acceleration[axis]];
    const swing = (rate: F32): [move: F32, last: F32] => {
      const blur = sqrt(max(sub(spring, FASTEST_SPRING), 0));
      const { speed, way } = springResponse(add(rate, blur), spring, duration);
      return [
        add(mul(force, way), mul(first, add(speed, mul(rate, way)))),
        add(mul(first, sub(sub(1, mul(spring, way)), mul(blur, speed))), mul(force, speed)),
      ];
    };
    // A drag is exact in the plain step too.
    if (changes[axis] === 0)
      return { ends: swing(damping), isStiff: or(isTaut(spring), isHeavy(rates.here(rates.damping)[axis])) };

    // As a particle slows, a damping that goes as its speed to some power falls at power × damping².
    const power = min(4, max(-1, div(neg(changes[axis]), mul(damping, damping))));
    // Near a terminal speed that tells nothing, and how fast the force falls along its own direction counts.
    const along = acceleration.map((x, i) => (formulas[i] === formulas[axis] ? x : 0));
    const slope = tamed(add(steadyDrag, div(dot(along, falls), dot(along, along))));
    // Friction that gives way to a greater force falls as the particle gains speed, and holds nothing back.
    const givesWay = and(less(0, power), less(slope, damping));
    const rate = select(givesWay, slope, max(damping, div(slope, add(1, max(power, 0)))));
    const { speed, way } = brakeResponse(rate, power, duration);
    const braked = [add(mul(first, duration), mul(force, way)), add(first, mul(force, speed))];
    const ends = choose(isTaut(spring), swing(rate), braked);
    return { ends, isStiff: or(isTaut(spring), isHeavy(max(damping, slope))) };
  });

  let end: Motion = { position: axes.map(({ ends }) => ends[0]), velocity: axes.map(({ ends }) => ends[1]) };
  if (modules.length > 0 && isUnsteered) {
    const unconserved = totalOf(wells.map(({ spring }) => ({ acceleration: spring?.swirl }))).acceleration;
    const braking = mul(
      dampings.reduce((a, b) => (a === b ? a : max(a, b))),
      duration,
    );
    end = withEnergyKept(start, end, wells, plus(accelerationOf(others, birth), unconserved), braking);
  }
  const isNearWell = isTaut(
    springOf(
      modules.map((i) => terms[i]),
      abs,
    ),
  );
  return {
    arc: arcEndingIn(
      { ...start, acceleration: ZERO, drag: others.drag },
      end.position,
      end.velocity,
      duration,
      TICK,
    ),
    isStiff: [...new Set(axes.map(({ isStiff }) => isStiff))].reduce((a, b) => or(a, b), isNearWell),
  };
}
