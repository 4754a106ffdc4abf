import { sub } from '../builder.js';
import { dependents } from '../derivative.js';
import { isConstant, type F32, type Node, type Scalar } from '../graph.js';
import { rewrite } from '../program.js';

/** Values that pass 0 where `value` has a corner or a jump, as `variable` changes. */
export function switchesOf(value: F32, variable: F32): { at: F32; isJump: boolean }[] {
  const varying = dependents([value], [variable]);
  // The second bound of a clamp is met where the unclamped value meets it, and that one is linear in a curve.
  const unclamped = (x: Scalar): F32 => {
    if (isConstant(x) || (x.op !== 'min' && x.op !== 'max')) return x as F32;
    const inner = x.operands.filter((operand) => varying.has(operand as Node));
    return inner.length === 1 ? unclamped(inner[0]) : (x as F32);
  };
  return [...varying]
    .filter(({ op }) => ['min', 'max', 'abs', 'less', 'atMost'].includes(op))
    .map(({ op, operands: [a, b = 0] }) => ({
      at: sub(unclamped(a), unclamped(b)),
      isJump: op === 'less' || op === 'atMost',
    }));
}

/** `values` where the input `variable` is `x`. */
export function valuesAt(values: readonly F32[], variable: F32, x: F32): F32[] {
  return values.map(rewrite(values, new Map([[variable as Node, x]])));
}
