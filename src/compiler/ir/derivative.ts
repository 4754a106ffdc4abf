import { div, max, mul } from './builder.js';
import { chainRule } from './chain-rule.js';
import { isConstant, type F32, type Node, type Scalar } from './graph.js';
import { reachable } from './program.js';

/** The nodes of `roots` that follow from any of `variables`, each after its operands. */
export function dependents(roots: readonly Scalar[], variables: readonly Scalar[]): Set<Node> {
  const found = new Set<Node>();
  for (const node of reachable(roots)) {
    if (variables.includes(node) || node.operands.some((operand) => found.has(operand as Node)))
      found.add(node);
  }
  return found;
}

/** The float whose mantissa `node` is, where `log` takes one apart. Other work on bits is level between its steps. */
function wholeOfMantissa(node: Node): F32 | undefined {
  const inner = ['ior', 'iand', 'toBits'].reduce<Scalar | undefined>(
    (at, op) => (at === undefined || isConstant(at) || at.op !== op ? undefined : at.operands[0]),
    node.operands[0],
  );
  return inner as F32 | undefined;
}

/** Unlike a pixel's gradient, it is steep at the root of 0, and follows a logarithm. */
function slopeOf(node: Node<'f32'>, of: (value: Scalar) => F32): F32 {
  if (node.op === 'sqrt') return mul(of(node.operands[0]), div(0.5, max(node, 1e-15)));
  const whole = node.op === 'fromBits' ? wholeOfMantissa(node) : undefined;
  if (whole !== undefined) return mul(of(whole), div(node, max(whole, 1e-15)));
  return chainRule(node, node.operands.map(of));
}

function propagate(
  values: readonly F32[],
  variables: readonly F32[],
  direction: readonly F32[],
  rule: typeof slopeOf,
): F32[] {
  const slopes = new Map<Scalar, F32>(variables.map((variable, i) => [variable, direction[i]]));
  const of = (value: Scalar): F32 => slopes.get(value) ?? 0;
  for (const node of dependents(values, variables)) {
    if (!slopes.has(node) && node.type === 'f32') slopes.set(node, rule(node as Node<'f32'>, of));
  }
  return values.map(of);
}

/** How fast each of `values` changes as the inputs `variables` move along `direction`. Jumps count for nothing. */
export const derivativesAlong = (
  values: readonly F32[],
  variables: readonly F32[],
  direction: readonly F32[],
): F32[] => propagate(values, variables, direction, slopeOf);

export const derivatives = (values: readonly F32[], variable: F32): F32[] =>
  derivativesAlong(values, [variable], [1]);

const isRounded = (x: Scalar): boolean => !isConstant(x) && (x.op === 'floor' || x.op === 'round');
const isWhole = (x: Scalar): boolean =>
  isRounded(x) || (!isConstant(x) && x.op === 'mul' && x.operands.some(isRounded));

/** As `slopeOf`, but squares, roots, divisors and whatever repeats count as constants. */
function coefficientOf(node: Node<'f32'>, of: (value: Scalar) => F32): F32 {
  const [a, b] = node.operands as F32[];
  const { op } = node;
  if (op === 'div' || op === 'quotient') return of(a) === 0 ? 0 : div(of(a), b);
  const isFactor =
    ['sqrt', 'abs', 'fromBits'].includes(op) || (op === 'mul' && a === b) || (op === 'sub' && isWhole(b));
  if (isFactor || node.operands.every((operand) => of(operand) === 0)) return 0;
  return op === 'mul' && of(a) !== 0 ? mul(of(a), b) : slopeOf(node, of);
}

/** For each of `values`, what multiplies each of the inputs `variables` in it: `length(v) * v.x` has `length(v)`, 0, 0. */
export function coefficients(values: readonly F32[], variables: readonly F32[]): F32[][] {
  const columns = variables.map((variable) => propagate(values, [variable], [1], coefficientOf));
  return values.map((_, i) => columns.map((column) => column[i]));
}
