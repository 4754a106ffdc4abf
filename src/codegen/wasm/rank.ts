import {
  get,
  i32,
  increase,
  PARAMETERS,
  repeat,
  select,
  set,
  when,
  type Code,
  type Func,
} from './encoding.js';
import type { Tables } from './tables.js';

const { add, and, constant, countOnes, less, load, or, shl, shr, store, sub } = i32;

/** A mark is two words: a bit for each of 32 indices, and the place of the first of them. */
const [MOST_MARKS, MARK_BYTES] = [2048, 8];

const [FIRST, COUNT, STRIDE, NEXT] = [0, 1, 2, 3];
const [AT, ORIGIN, DISTANCE, LEAST, MOST, MARKS, MARK, LIVING, PLACE, RESULT] = [
  4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
];

const forEachLane = (body: Code): Code => [
  set(AT, get(FIRST)),
  repeat(
    [set(DISTANCE, sub(load(add(get(AT), get(STRIDE))), get(ORIGIN))), body, increase(AT, 4)],
    less(get(AT), add(get(FIRST), shl(get(COUNT), constant(2)))),
  ),
];

/** The machine's `Rank`. A particle's place is the number of bits that are set before that of its index. */
export function printRank(tables: Tables): Func {
  const table = tables.reserve(MOST_MARKS * MARK_BYTES);
  const markAt = (number: Code): Code => add(constant(table), i32.mul(number, constant(MARK_BYTES)));
  const forEachMark = (body: Code): Code => [
    set(MARK, constant(table)),
    repeat([body, increase(MARK, MARK_BYTES)], less(get(MARK), markAt(get(MARKS)))),
  ];
  const findMark = set(MARK, markAt(shr(get(DISTANCE), constant(5))));
  const lives = and(load(get(AT)), constant(1));

  // Indices wrap, so the least is the least as seen from any one of them.
  const measure = [
    set(ORIGIN, load(add(get(FIRST), get(STRIDE)))),
    forEachLane([
      set(LEAST, select(less(get(DISTANCE), get(LEAST)), get(DISTANCE), get(LEAST))),
      set(MOST, select(less(get(MOST), get(DISTANCE)), get(DISTANCE), get(MOST))),
    ]),
    increase(ORIGIN, get(LEAST)),
    set(MARKS, add(shr(sub(get(MOST), get(LEAST)), constant(5)), constant(1))),
  ];
  const isDense = and(
    less(get(MARKS), constant(MOST_MARKS + 1)),
    less(get(MARKS), shl(add(get(COUNT), constant(8)), constant(2))),
  );
  const mark = [
    forEachMark(store(get(MARK), constant(0))),
    forEachLane([
      [findMark, increase(LIVING, lives)],
      store(get(MARK), or(load(get(MARK)), shl(lives, get(DISTANCE)))),
    ]),
    set(PLACE, get(NEXT)),
    forEachMark([
      store(add(get(MARK), constant(4)), get(PLACE)),
      increase(PLACE, countOnes(load(get(MARK)))),
    ]),
  ];
  const sharesIndex = less(get(PLACE), add(get(NEXT), get(LIVING)));
  const before = and(load(get(MARK)), sub(shl(constant(1), get(DISTANCE)), constant(1)));
  const nowhere = sub(shr(get(STRIDE), constant(2)), constant(1));
  const place = [
    forEachLane([
      findMark,
      store(get(AT), select(lives, add(load(get(MARK), 4), countOnes(before)), nowhere)),
    ]),
    set(RESULT, get(LIVING)),
  ];
  return {
    integers: RESULT + 1 - PARAMETERS,
    vectors: 0,
    body: [
      set(RESULT, constant(-1)),
      measure,
      when(isDense, [mark, when(sharesIndex, [], place)]),
      get(RESULT),
    ],
  };
}
