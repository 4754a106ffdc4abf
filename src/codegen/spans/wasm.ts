// Prints a schedule as WASM SIMD. The lanes of the innermost loop are four items or four pixels. Outside it, all are alike.
import {
  get,
  i32,
  increase,
  PARAMETERS,
  repeat,
  set,
  simd,
  v128,
  when,
  type Code,
  type Func,
} from '../wasm/encoding.js';
import { OPCODES } from '../wasm/operations.js';
import { Rate, type Value } from './graph.js';
import type { Area, Schedule, Step, Store } from './schedule.js';

/** The parameters of a `Run`. */
const [JOB, FIRST, COUNT] = [0, 1, 2];
/** The item's and the lanes' places in their rows and the end of those lanes, in bytes; and the row and its end. */
const [ITEM_AT, LANES_AT, LANES_END, Y, BOTTOM] = [4, 5, 6, 7, 8];
/** The numbers of the four items or pixels. The values follow. */
const COUNTERS = 9;

/** A short program is one chain of steps that wait for each other, so it runs two groups of pixels side by side. */
const MOST_PAIRED = 120;

/** The first word of memory is the kernels' own. */
const SCRATCH = i32.constant(0);
const LANE_NUMBERS: Code = [simd(0x0c), [0, 1, 2, 3].map((lane) => [lane, 0, 0, 0])];
const REPLACE_LANE = simd(0x1c);
const CALL_HOST: Code = [[0, 0, 0].map(i32.constant), 0x10, 0];

const toBytes = (words: Code): Code => i32.shl(words, i32.constant(2));
const isBefore = (local: number, end: Code): Code => i32.less(get(local), end);

class Printer {
  private readonly locals = new Map<number, number>();
  /** Which of a pair of groups is being printed. */
  private group = 0;
  private readonly laneRate: number;

  constructor(private readonly schedule: Schedule) {
    this.laneRate = schedule.area ? Rate.pixel : Rate.item;
  }

  print(): Func {
    const { area } = this.schedule;
    const loops = area ? this.items(area) : this.lanes(get(FIRST), i32.constant(0), get(COUNT));
    const body = [this.at(Rate.never), this.at(Rate.job), loops, i32.constant(0)];
    return { integers: COUNTERS - PARAMETERS, vectors: this.locals.size + 1, body };
  }

  private items({ top, bottom, left, right }: Area): Code {
    const { fetched } = this.schedule;
    const fetch = ([value, address]: [Value, number]): Code =>
      set(this.local(value), v128.loadSplat(i32.add(get(JOB), get(ITEM_AT)), address));
    const row = [
      this.at(Rate.row),
      this.lanes(this.scalar(left), this.scalar(left), this.scalar(right)),
      increase(Y, 1),
    ];
    const hasRows = isBefore(Y, get(BOTTOM));
    const item = [
      [...fetched].map(fetch),
      set(Y, this.scalar(top)),
      set(BOTTOM, this.scalar(bottom)),
      when(hasRows, repeat(row, hasRows)),
      increase(ITEM_AT, 4),
    ];
    return repeat(item, isBefore(ITEM_AT, toBytes(get(COUNT))));
  }

  /** The innermost loop, from place `start` to `end` of the rows. The first lane has the number `first`. */
  private lanes(first: Code, start: Code, end: Code): Code {
    const { area, steps } = this.schedule;
    const hasLanes = (more: number): Code =>
      isBefore(LANES_AT, i32.sub(get(LANES_END), i32.constant(more * 4)));
    const isPaired = area && steps[Rate.pixel].length <= MOST_PAIRED;
    return [
      set(COUNTERS, v128.addIntegers(v128.splat(first), LANE_NUMBERS)),
      set(LANES_AT, toBytes(start)),
      set(LANES_END, toBytes(end)),
      isPaired ? when(hasLanes(4), repeat(this.advance([0, 1]), hasLanes(4))) : [],
      when(hasLanes(0), isPaired ? this.advance([0]) : repeat(this.advance([0]), hasLanes(0))),
    ];
  }

  /** Works on some groups of four lanes, side by side. */
  private advance(groups: readonly number[]): Code {
    const { steps, stores } = this.schedule;
    const store = ({ address, value }: Store): Code =>
      this.each(groups, () => v128.store(this.inRow(address), this.group * 16, this.read(value)));
    return [
      steps[this.laneRate].map((step) => this.step(step, groups)),
      stores.map(store),
      increase(LANES_AT, groups.length * 16),
      set(COUNTERS, v128.addIntegers(get(COUNTERS), v128.constant(groups.length * 4))),
    ];
  }

  private each(groups: readonly number[], print: () => Code): Code[] {
    return groups.map((group) => {
      this.group = group;
      return print();
    });
  }

  private at(rate: number): Code {
    return this.schedule.steps[rate].map((step) => this.step(step, [0]));
  }

  private step(step: Step, groups: readonly number[]): Code {
    if (!('results' in step)) return this.each(groups, () => set(this.local(step), this.value(step)));
    const take = (operand: number): Code =>
      this.each(groups, () =>
        step.results.map((result) => set(this.local(result), this.read(result.operands[operand]))),
      );
    const needs = this.each(groups, () => this.read(step.results[0].operands[0]));
    const isNeeded = v128.bits(needs.reduce((a, b) => [a, b, simd(OPCODES.or as number)]));
    return when(isNeeded, [step.steps.map((inner) => this.step(inner, groups)), take(1)], take(2));
  }

  private value({ op, operands, immediate, rate }: Value): Code {
    const values = operands.map((operand) => this.read(operand));
    const lane = (number: number): Code => v128.lane(values[0], number);
    switch (op) {
      // Through memory, or V8 would build it anew at each use.
      case 'constant':
        return [i32.store(SCRATCH, i32.constant(immediate)), v128.loadSplat(SCRATCH, 0)];
      case 'job':
        return v128.splat(get(JOB));
      // Spare lanes repeat the last item, so that they read nothing stale.
      case 'item':
        return v128.minIntegers(
          get(COUNTERS),
          v128.splat(i32.add(get(FIRST), i32.sub(get(COUNT), i32.constant(1)))),
        );
      case 'y':
        return v128.splat(get(Y));
      case 'x':
        return this.group ? v128.addIntegers(get(COUNTERS), v128.constant(4)) : get(COUNTERS);
      case 'load':
        if (rate < this.laneRate) return v128.loadSplat(lane(0), immediate);
        return [1, 2, 3].reduce(
          (lanes, i) => v128.loadLane(lane(i), immediate, lanes, i),
          v128.loadFirstLane(lane(0), immediate),
        );
      case 'loadRow':
        return v128.load(this.inRow(operands[0]), this.group * 16);
      case 'host':
        return [values, [0, 1, 2, 3].map((i) => [lane(i), CALL_HOST, REPLACE_LANE, i])];
      case 'shl':
      case 'shr':
        return [values, i32.constant(immediate), simd(OPCODES[op] as number)];
      case 'finite':
        return [values, simd(OPCODES.abs as number), v128.constant(0x7f800000), simd(OPCODES.less as number)];
      case 'select':
      case 'iselect':
        return v128.select(values[0], values[1], values[2]);
      default:
        return [values, simd(OPCODES[op as 'add'] as number)];
    }
  }

  private local(value: Value): number {
    const { locals } = this;
    const key = value.id * 2 + (value.rate === this.laneRate ? this.group : 0);
    if (!locals.has(key)) locals.set(key, COUNTERS + 1 + locals.size);
    return locals.get(key) as number;
  }

  private read(value: Value): Code {
    return get(this.local(value));
  }

  private scalar(value: Value): Code {
    return v128.lane(this.read(value), 0);
  }

  private inRow(address: Value): Code {
    return i32.add(this.scalar(address), get(LANES_AT));
  }
}

export const printSchedule = (schedule: Schedule): Func => new Printer(schedule).print();
