// Values that are made of other values. The compiler fetches this for an effect that has one, or a curve with slopes.
import { mul, sub } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { wideAdd, wideMul, wideSub } from '../../ir/library/wide.js';
import { componentwise } from '../../language/functions.js';
import type { Scope } from '../../language/lower.js';
import type { Path } from '../../../messages/errors.js';
import { Mistake, typeName } from '../../../messages/wording.js';
import { areaUnder, sampledMean } from './integral.js';
import type { Compound, Value } from './value.js';

export { lowerHermite } from './hermite.js';

type Moment = Pick<Scope, 'lookUp'> & { progress(): F32 };

/** Lowers a value that lies at `path` in the compound, perhaps at another moment. Undefined after a mistake. */
type LowerPart = (part: Value, path: Path, moment?: Moment) => Vector | undefined;

/** Stands for the integral of a value in that value's own place, so that it draws the same random numbers. */
interface Integrated {
  readonly integrated: Value;
}

const integrated = (value: Value): Value => ({ integrated: value }) as unknown as Value;

const holdsIntegral = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  ('integral' in value || Object.values(value).some(holdsIntegral));

function allOf(parts: (Vector | undefined)[]): Vector[] {
  // The part has reported its own mistake.
  if (!parts.every((part) => part !== undefined)) throw new Mistake('');
  return parts;
}

const combined = (parts: (Vector | undefined)[], operation: (a: F32, b: F32) => F32): Vector =>
  componentwise(allOf(parts), (operands) => operands.reduce((a, b) => operation(a, b)));

/** The particle at a share of its present age. Only its clocks are turned back. */
function earlier(scope: Scope, share: number): Moment {
  const [[age], [life]] = [scope.lookUp('age'), scope.lookUp('life')];
  return {
    progress: () => mul(life, share),
    lookUp(name, others) {
      const now = scope.lookUp(name, others);
      if (name === 'time') return [wideSub(now[0], sub(age, mul(age, share)))];
      return name === 'age' || name === 'life' ? [mul(now[0], share)] : now;
    },
  };
}

/** Integration is linear, so it goes through ranges, picks, sums, lists and fixed factors to the curves within. */
function integrate(value: Value, scope: Scope, lower: LowerPart): Vector | undefined {
  const at = (share: number, part: Value = value, path: Path = []): Vector =>
    allOf([lower(part, path, earlier(scope, share))])[0];
  // The same computation is the same node.
  const isFixed = (part: Value, path: Path): boolean => {
    const atBirth = at(0, part, path);
    return at(1, part, path).every((x, i) => x === atBirth[i] && x === at(0.5, part, path)[i]);
  };
  const timesAge = (mean: Vector): Vector => combined([mean, scope.lookUp('age')], wideMul);

  if (Array.isArray(value)) return lower((value as Value[]).map(integrated), []);
  if (typeof value === 'object') {
    if ('min' in value) return lower({ min: integrated(value.min), max: integrated(value.max) }, []);
    if ('pick' in value) return lower({ ...value, pick: value.pick.map(integrated) }, []);
    if ('add' in value) return lower({ add: value.add.map(integrated) }, []);
    if ('multiply' in value) {
      const factors = value.multiply;
      const [first = 0, ...more] = [...factors.keys()].filter((i) => !isFixed(factors[i], ['multiply', i]));
      if (more.length === 0)
        return lower({ multiply: factors.map((x, i) => (i === first ? integrated(x) : x)) }, []);
    }
    if ('curve' in value && value.over === undefined) {
      if (value.curve.every(([, term], i) => isFixed(term, ['curve', i, 1]))) {
        const values = value.curve.map(([, term], i) => at(1, term, ['curve', i, 1]));
        return combined([areaUnder(value, values, scope.lookUp('life')[0]), scope.lookUp('lifetime')], mul);
      }
    }
  }
  return timesAge(isFixed(value, []) ? at(1) : sampledMean(at));
}

export function lowerCompound(
  value: Compound | Integrated,
  scope: Scope,
  lower: LowerPart,
): Vector | undefined {
  const each = (parts: readonly Value[], ...path: Path): (Vector | undefined)[] =>
    parts.map((part, i) => lower(part, [...path, i]));
  if ('multiply' in value) return combined(each(value.multiply, 'multiply'), wideMul);
  if ('add' in value) return combined(each(value.add, 'add'), wideAdd);
  if ('integrated' in value) return integrate(value.integrated, scope, lower);
  if ('integral' in value) {
    if (holdsIntegral(value.integral)) throw new Mistake('an integral cannot hold another');
    if (scope.warningFor?.('age'))
      throw new Mistake("an integral runs over a particle's age, but this is worked out once, at birth");
    return lower(value.integral, ['integral']) && lower(integrated(value.integral), ['integral']);
  }
  return allOf(each(value)).map((component, i) => {
    if (component.length === 1) return component[0];
    throw new Mistake(
      `each entry of a list is one number, but entry ${i} gives ${typeName(component.length)}`,
    );
  });
}
