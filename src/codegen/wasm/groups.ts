// The loops over the groups of a page: all of them, or a list of those in which some lane needs the work.
import { GROUP_BYTES } from '../memory-layout.js';
import { get, i32, increase, repeat, select, set, v128, when, type Code } from './encoding.js';
import { GROUP, LANE, LANES_END, LIST_AT, LIST_END, LISTED, PAGE } from './locals.js';
import { GROUP_LIST } from './tables.js';

const { add, constant, less, mul, shl } = i32;

/** Runs `body` for each group of the page. Groups lie `bytes` apart. */
export const forEachGroup = (body: Code, bytes = GROUP_BYTES): Code => [
  set(GROUP, get(PAGE)),
  set(LANE, constant(0)),
  repeat([body, increase(GROUP, bytes), increase(LANE, GROUP_BYTES)], less(get(LANE), get(LANES_END))),
];

/** Runs `body` for each group in the list. */
export const forEachListed = (body: Code, bytes: number): Code =>
  when(get(LIST_END), [
    set(LIST_AT, constant(0)),
    repeat(
      [
        set(LANE, i32.load(get(LIST_AT), GROUP_LIST)),
        set(GROUP, add(get(PAGE), mul(get(LANE), constant(bytes / GROUP_BYTES)))),
        body,
        increase(LIST_AT, 4),
      ],
      less(get(LIST_AT), get(LIST_END)),
    ),
  ]);

/** Lists the present group if `mask` holds in any lane. A branch for each group would be mispredicted. */
export const listIfAny = (mask: Code): Code => [
  i32.store(add(get(LISTED), constant(GROUP_LIST)), get(LANE)),
  increase(LISTED, shl(less(constant(0), v128.bits(mask)), constant(2))),
];

/** Lists just the groups that `listIfAny` does not. */
export const listIfNone = (mask: Code): Code => [
  i32.store(add(get(LISTED), constant(GROUP_LIST)), get(LANE)),
  increase(LISTED, shl(less(v128.bits(mask), constant(1)), constant(2))),
];

/** Replaces the list by that which `loop` makes with `listIfAny`. It may run over the old one meanwhile. */
export const makeList = (loop: Code): Code => [set(LISTED, constant(0)), loop, set(LIST_END, get(LISTED))];

export const keepIfAny = (mask: Code): Code => set(LISTED, select(v128.bits(mask), get(LANE), get(LISTED)));

/** Ends the page after the last group that `loop` keeps with `keepIfAny`, or after its first. */
export const trim = (loop: Code): Code => [
  set(LISTED, constant(0)),
  loop,
  set(LANES_END, add(get(LISTED), constant(GROUP_BYTES))),
];
