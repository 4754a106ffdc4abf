import { hasSlopes } from 'iskra/tools';
import { evaluate, type Names } from './evaluate.js';
import { tidy } from './numbers.js';
import {
  componentsOf,
  holdsMode,
  isComponents,
  isCurve,
  isHex,
  isIntegral,
  isPick,
  isProduct,
  isRange,
  isSum,
  partsOf,
  termOf,
  termsOf,
  type Curve,
  type RandomPick,
  type Term,
  type Value,
} from './value.js';

/** Each key or entry nests one deeper, and an expression has limits on both its depth and its length. */
const MOST_PARTS = 17;

function printTerm(term: Term): string {
  if (typeof term === 'string') return term;
  const components = [term].flat();
  return components.length === 1 ? `${components[0]}` : `vec${components.length}(${components.join(', ')})`;
}

/** The value along a life, in straight pieces. It is empty where that needs a real particle. */
const traced = (value: Value, names: Names | undefined): Curve['curve'] =>
  Array.from({ length: MOST_PARTS }, (_, i) => i / (MOST_PARTS - 1)).flatMap((life) => {
    const components = evaluate(value, { life, draw: 0.5, names });
    return components ? [[life, termOf(components.map((x) => tidy(x, 3)))] as const] : [];
  });

/** The language has no easings, so an eased curve is traced. */
function straightened(value: Curve, names: Names | undefined): Curve {
  const { curve, easing = 'linear', over } = value;
  if (curve.length <= MOST_PARTS && !hasSlopes(value) && (easing === 'linear' || easing === 'step'))
    return value;
  const keys = traced(value, names);
  return { curve: keys.length > 0 ? keys : curve.slice(0, MOST_PARTS), over };
}

function printCurve({ curve, easing, over }: Curve): string {
  const input = over === undefined ? 'life' : `clamp(${over}, 0, 1)`;
  return curve.slice(1).reduce((before, [end, term], i) => {
    const start = curve[i][0];
    const passed = start === 0 ? input : `(${input} - ${start})`;
    const ramp = end - start === 1 ? input : `clamp(${passed} / ${tidy(end - start)}, 0, 1)`;
    return `mix(${before}, ${printTerm(term)}, ${easing === 'step' || end === start ? `step(${end}, ${input})` : ramp})`;
  }, printTerm(curve[0][1]));
}

/** Each `random` draws anew, so an entry's chance is taken among those that are left. */
function printPick({ pick, weights = [] }: RandomPick, print: (entry: Value) => string): string {
  let rest = 0;
  return pick.slice(0, MOST_PARTS).reduceRight<string>((later, entry, i) => {
    const weight = weights[i] ?? 1;
    rest += weight;
    const own = print(entry);
    if (!later || rest === 0) return own;
    return `random(0, 1) < ${tidy(weight / rest, 4)} ? ${own.includes('?') ? `(${own})` : own} : ${later}`;
  }, '');
}

/** An expression that gives what the value gives. */
export function toExpression(value: Value, isColor: boolean, names?: Names): string {
  const operand = (part: Value): string => print(part).replace(/^.*[-+?<>=&|%].*$/s, '($&)');
  /** Nor has it integrals, so that of a rate which changes is traced too. */
  const printIntegral = (rate: Value): string => {
    const changes =
      holdsMode(rate, 'curve') || termsOf(rate).some((term) => /\b(life|age)\b/.test(`${term}`));
    const curve = changes ? traced({ integral: rate }, names) : [];
    return curve.length > 0 ? `lifetime * ${printCurve({ curve })}` : `${operand(rate)} * age`;
  };
  const print = (part: Value): string => {
    if (isProduct(part)) return part.multiply.map(operand).join(' * ');
    if (isSum(part)) return part.add.map(operand).join(' + ');
    if (isIntegral(part)) return printIntegral(part.integral);
    if (isComponents(part)) return `vec${partsOf(part).length}(${partsOf(part).map(print).join(', ')})`;
    if (isCurve(part)) return printCurve(straightened(part, names));
    if (isPick(part)) return printPick(part, print);
    if (!isRange(part)) return printTerm(part as Term);
    const ends = `${print(part.min)}, ${print(part.max)}`;
    return isColor ? `mix(${ends}, random(0, 1))` : `random(${ends})`;
  };
  // A bare colour would be read as a constant again.
  return print(isHex(value) ? (componentsOf(value as string) ?? []).map((x) => tidy(x, 3)) : value);
}
