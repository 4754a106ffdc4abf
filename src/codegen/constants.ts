import { OPERATIONS, type Type } from '../plan/operations.js';

/** A constant as a lane holds it. True is all ones. */
export function bitsOfConstant(type: Type, value: number): number {
  return type === 'f32' ? OPERATIONS.toBits.apply(value, 0, 0) | 0 : type === 'bool' ? -value | 0 : value | 0;
}
