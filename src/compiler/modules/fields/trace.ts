// Follows a straight move through a field, a cell at a time. Along a line within a cell the field is a polynomial,
// whose lowest point is known. So a wall or a ridge is met however thin it is, and free air never is.
import { abs, add, and, div, less, max, min, mul, neg, or, select, sqrt, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { march } from '../../ir/library/march.js';
import { plus, times, type Vector } from '../../ir/library/vector.js';
import { Grid, merged, ROUNDING, type Cell } from './grid.js';
import { least, sum } from '../../ir/library/reductions.js';

/** In grid coordinates, and within the grid. */
export interface Segment {
  readonly start: Vector;
  readonly move: Vector;
}

/** The part of a segment from some share of it to the end of that cell. */
export interface Piece {
  readonly at: Vector;
  readonly cell: Cell;
  /** The clearance, which is negative in the solid, as a polynomial of the share that is added. The constant is first. */
  readonly clearance: Vector;
  /** It goes into the solid, or stays there. */
  readonly dips: Bool;
  /** If it dips: a further share at which it is in the solid, and before which it has entered just once. */
  readonly deep: F32;
  /** A share of the segment up to which it is clear, if this piece is. */
  readonly next: F32;
}

const valueOf = (terms: Vector, x: F32): F32 => terms.reduceRight((inner, term) => add(mul(inner, x), term));

/** Where a polynomial of the second or third degree has its local minimum. If it has none, any number, or NaN. */
function lowestOf([, linear, square, cube]: Vector): F32 {
  if (cube === undefined) return div(linear, mul(square, -2));
  const root = sqrt(max(sub(mul(square, square), mul(mul(linear, cube), 3)), 0));
  const opensUp = less(0, square);
  return div(
    select(opensUp, neg(linear), sub(root, square)),
    select(opensUp, add(square, root), mul(cube, 3)),
  );
}

export function pieceAt(grid: Grid, { start, move }: Segment, share: F32): Piece {
  const at = plus(start, times(move, share));
  const isBack = move.map((x) => less(x, 0));
  // On a border, or within rounding of it, the cell that counts is the one ahead.
  const ahead = at.map((x, axis) => {
    const nudge = mul(grid.word('last', axis), 2 * ROUNDING);
    return add(x, select(isBack[axis], neg(nudge), nudge));
  });
  const cell = grid.cellAt(ahead);
  const within = grid.within(cell, at);
  const exit = least(
    grid.axes.map((axis, i) => {
      const gap = select(isBack[axis], within[i], sub(1, within[i]));
      // A move along the grid's outer face may lie just beyond it.
      return select(less(0, gap), div(gap, max(abs(move[axis]), 1e-20)), 2);
    }),
  );

  const field = merged<Vector>(
    cell.samples().map((sample) => [sample]),
    (a, b, i) =>
      [...a, 0].map((term, power) => {
        const change = (n: number): F32 => (n in a ? sub(b[n], a[n]) : 0);
        return add(add(term, mul(change(power), within[i])), mul(change(power - 1), move[grid.axes[i]]));
      }),
  );
  const clearance = grid.isHeights ? [sub(at[1], field[0]), sub(move[1], field[1]), neg(field[2])] : field;

  const length = min(exit, sub(1, share));
  const lowest = lowestOf(clearance);
  const dipsBefore = and(and(less(0, lowest), less(lowest, length)), less(valueOf(clearance, lowest), 0));
  // Far from any surface, even the steepest slope of the field takes many cells to reach one.
  const fastest = sum(move.map((x, axis) => mul(abs(x), grid.word('steepest', axis))));
  const safe = min(div(mul(clearance[0], 0.99), max(fastest, 1e-20)), 2);
  return {
    at,
    cell,
    clearance,
    dips: or(dipsBefore, less(valueOf(clearance, length), 0)),
    deep: select(dipsBefore, lowest, length),
    next: add(share, max(max(exit, safe), ROUNDING)),
  };
}

/** A march ends at a negative share, so that is how it tells a piece that dips. */
const outcomeOf = ({ dips, next }: Piece, share: F32): F32 => select(dips, min(neg(share), -1e-30), next);

/**
 * Finds the first piece that dips, and gives the share at which it begins. Most moves end in their `first` piece, which
 * is outside the loop. No step is taken unless it `isWanted`.
 */
export function firstDip(
  grid: Grid,
  { start, move }: Segment,
  first: Piece,
  isWanted: Bool,
): { dips: Bool; share: F32 } {
  const { graph, name } = grid.table;
  const from = select(isWanted, outcomeOf(first, 0), 1);
  const end = march(graph, name, from, [...start, ...move], (own, share, values) =>
    outcomeOf(
      pieceAt(new Grid(own, grid.config), { start: values.slice(0, 3), move: values.slice(3) }, share),
      share,
    ),
  );
  return { dips: less(end, 1), share: abs(end) };
}

/** After this many, what a parabola leaves out of a cubic is below rounding. */
const BISECTIONS = 5;

/** How much further a piece that dips goes before it enters the solid. */
export function entryOf({ clearance, deep }: Piece): F32 {
  let [clear, span]: F32[] = [0, deep];
  let [height, slope, bend] = clearance;
  if (clearance.length > 3) {
    for (let i = 0; i < BISECTIONS; i++) {
      const middle = add(clear, (span = mul(span, 0.5)));
      clear = select(less(valueOf(clearance, middle), 0), clear, middle);
    }
    const turn = mul(mul(clearance[3], 3), clear);
    height = valueOf(clearance, clear);
    slope = add(slope, mul(add(mul(bend, 2), turn), clear));
    bend = add(bend, turn);
  }
  const root = sqrt(max(sub(mul(slope, slope), mul(mul(bend, height), 4)), 0));
  const falls = less(slope, 0);
  const rest = div(
    select(falls, mul(height, 2), add(slope, root)),
    select(falls, sub(root, slope), mul(bend, -2)),
  );
  return select(less(clearance[0], 0), 0, add(clear, min(span, max(0, rest))));
}
