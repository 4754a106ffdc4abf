import { isConstant, type Bool, type F32, type Scalar, type U32 } from './graph.js';
import { OPERATIONS, type OperationName } from '../../plan/operations.js';

const COMMUTATIVE = new Set<OperationName>([
  'add',
  'mul',
  'and',
  'or',
  'iadd',
  'imul',
  'iand',
  'ior',
  'ixor',
]);

/**
 * Simplifies an operation that a constant operand makes unnecessary, such as x × 1. Commutative ones have their
 * constant second.
 */
function shortcut(op: OperationName, a: Scalar, b: Scalar, c: Scalar): Scalar | undefined {
  switch (op) {
    case 'add':
    case 'sub':
    case 'iadd':
    case 'isub':
    case 'ior':
    case 'ixor':
    case 'shl':
    case 'shr':
      return b === 0 ? a : undefined;
    case 'mul':
    case 'imul':
    case 'and':
      return b === 1 ? a : b === 0 ? 0 : undefined;
    case 'or':
      return b === 0 ? a : b === 1 ? 1 : undefined;
    case 'div':
      return b === 1 ? a : undefined;
    case 'select':
    case 'iselect':
      return a === 0 ? c : a === 1 || b === c ? b : undefined;
    default:
      return undefined;
  }
}

/** Makes one operation, folding constants and sharing subexpressions on the way. */
export function build(op: OperationName, operands: Scalar[]): Scalar {
  let node: Scalar = operands[0];
  for (let i = 1; typeof node === 'number' && i < operands.length; i++) node = operands[i];
  // Adding zero turns -0 into 0, which would otherwise share a key with it.
  if (typeof node === 'number')
    return OPERATIONS[op].apply(operands[0] as number, operands[1] as number, operands[2] as number) + 0;
  if (COMMUTATIVE.has(op)) {
    const first = operands[0];
    const second = operands[1];
    if (isConstant(first) || (!isConstant(second) && second.id < first.id)) operands.reverse();
  }
  return shortcut(op, operands[0], operands[1], operands[2]) ?? node.graph.operation(op, operands);
}

function builder<Operands extends Scalar[], Result extends Scalar>(
  op: OperationName,
): (...operands: Operands) => Result {
  return (...operands) => build(op, operands) as Result;
}

export const add = builder<[F32, F32], F32>('add');
export const sub = builder<[F32, F32], F32>('sub');
export const mul = builder<[F32, F32], F32>('mul');
export const div = builder<[F32, F32], F32>('div');
export const min = builder<[F32, F32], F32>('min');
export const max = builder<[F32, F32], F32>('max');
export const neg = builder<[F32], F32>('neg');
export const abs = builder<[F32], F32>('abs');
export const sqrt = builder<[F32], F32>('sqrt');
export const floor = builder<[F32], F32>('floor');
export const round = builder<[F32], F32>('round');

/** A division that gives the same on every back end, for what may reach a `floor` or a comparison. */
export function quotient(a: F32, b: F32): F32 {
  const power = isConstant(b) ? Math.round(Math.log2(Math.abs(b))) : NaN;
  const hasExactInverse = Math.abs(power) < 64 && Math.abs(b as number) === 2 ** power;
  return hasExactInverse ? mul(a, 1 / (b as number)) : (build('quotient', [a, b]) as F32);
}

export const less = builder<[F32, F32], Bool>('less');
export const atMost = builder<[F32, F32], Bool>('atMost');
export const equal = builder<[F32, F32], Bool>('equal');
export const finite = builder<[F32], Bool>('finite');
export const and = builder<[Bool, Bool], Bool>('and');
export const or = builder<[Bool, Bool], Bool>('or');
export const not = builder<[Bool], Bool>('not');
export const select = builder<[Bool, F32, F32], F32>('select');

export const iadd = builder<[U32, U32], U32>('iadd');
export const isub = builder<[U32, U32], U32>('isub');
export const imul = builder<[U32, U32], U32>('imul');
export const iand = builder<[U32, U32], U32>('iand');
export const ior = builder<[U32, U32], U32>('ior');
export const ixor = builder<[U32, U32], U32>('ixor');
export const shl = builder<[U32, number], U32>('shl');
export const shr = builder<[U32, number], U32>('shr');
export const iselect = builder<[Bool, U32, U32], U32>('iselect');

export const traceMap = builder<[F32, F32, F32, F32], F32>('traceMap');

export const toFloat = builder<[U32], F32>('toFloat');
export const toBits = builder<[F32], U32>('toBits');
export const fromBits = builder<[U32], F32>('fromBits');
