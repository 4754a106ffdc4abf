import type { KernelPlan } from '../kernel.js';
import { get, i32, increase, set, v128, type Code } from './encoding.js';
import { FIRST_OUT, LANE, LANES_END, OUT, PLACE, PLACES_AT, POINT, STRIDE } from './locals.js';
import type { ValueOf } from './operations.js';

const { add, constant, mul, shl } = i32;

export const LANES = [0, 1, 2, 3];

/**
 * Has `store` write each column for the present group. It is given the address of a lane's `point` in that column.
 */
export function toPlaces(
  columns: number,
  points: number,
  point: Code,
  store: (column: number, addressOf: (lane: number) => Code) => Code,
): Code {
  return [
    LANES.map((lane) =>
      set(PLACE + lane, mul(i32.load(add(get(PLACES_AT), get(LANE)), 4 * lane), constant(4 * points))),
    ),
    set(OUT, add(get(FIRST_OUT), shl(point, constant(2)))),
    Array.from({ length: columns }, (_, column) => [
      store(column, (lane) => add(get(OUT), get(PLACE + lane))),
      increase(OUT, get(STRIDE)),
    ]),
  ];
}

/** The lanes past the end of a chain take the places of the next, which then writes over them. */
export function scatter({ stores, points = 1 }: KernelPlan): {
  before: Code;
  finish(valueOf: ValueOf): Code;
  afterPage: Code;
} {
  return {
    before: set(PLACES_AT, add(get(FIRST_OUT), mul(get(STRIDE), constant(stores.length)))),
    finish: (valueOf) =>
      toPlaces(stores.length, points, get(POINT), (column, addressOf) => {
        const { value, type } = stores[column];
        return LANES.map((lane) => v128.storeLane(addressOf(lane), 0, valueOf(value, type), lane));
      }),
    afterPage: increase(PLACES_AT, get(LANES_END)),
  };
}
