// Many values to one. Each goes from left to right, which decides how a sum rounds.
import { abs, add, and, max, min } from '../builder.js';
import type { Bool, F32 } from '../graph.js';
import type { Vector } from './vector.js';

export const sum = (values: Vector): F32 => values.reduce<F32>((a, b) => add(a, b), 0);
export const least = (values: Vector): F32 => values.reduce((a, b) => min(a, b));
export const greatest = (values: Vector): F32 => values.reduce((a, b) => max(a, b));
export const all = (...conditions: Bool[]): Bool => conditions.reduce<Bool>((a, b) => and(a, b), 1);

export const manhattanLength = (vector: Vector): F32 => vector.reduce<F32>((a, x) => add(a, abs(x)), 0);
