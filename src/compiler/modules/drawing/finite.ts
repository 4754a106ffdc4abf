import { finite, select } from '../../ir/builder.js';
import { isConstant, type F32 } from '../../ir/graph.js';

// How a particle looks is not state: were a NaN there to kill it, the result would depend on when it was drawn.
export function finiteOrZero(value: F32): F32 {
  return !isConstant(value) && value.guaranteed ? value : select(finite(value), value, 0);
}
