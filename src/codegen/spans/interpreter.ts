// Runs a schedule one operation at a time, over a span of items or pixels.
import { LANES } from '../lanes.js';
import { Rate, type Value } from './graph.js';
import type { Area, Run, Schedule, Step } from './schedule.js';

const SPAN = 64;

/** The memory, whose views may be replaced between runs, and what `askHost` calls. */
export interface Host {
  readonly integers: Int32Array;
  answer(question: number): number;
}

type Action = (lanes: number) => void;

function runAll(actions: readonly Action[], lanes: number): void {
  for (let i = 0; i < actions.length; i++) actions[i](lanes);
}

class Interpreter {
  private readonly places = new Map<Value, number>();
  /** By rate. Outside the innermost loop they work on one lane, and then copy it to the others. */
  private readonly actions: Action[][];
  private readonly stores: Action[];
  private readonly bits: Int32Array;
  private readonly floats: Float32Array;
  private readonly counters = { job: 0, item: 0, y: 0, x: 0 };
  /** The place of the span's first lane in a row. */
  private start = 0;

  constructor(
    private readonly schedule: Schedule,
    private readonly host: Host,
  ) {
    const { steps, shared, stores, area } = schedule;
    this.actions = steps.map((list, rate) => [
      ...list.map((step) => this.step(step)),
      ...(rate < (area ? Rate.pixel : Rate.item) ? shared[rate].map((value) => this.spread(value)) : []),
    ]);
    this.stores = stores.map(({ address, value }) => this.store(this.place(address), this.place(value)));
    this.bits = new Int32Array(this.places.size * SPAN);
    this.floats = new Float32Array(this.bits.buffer);
    runAll(this.actions[Rate.never], 1);
  }

  run(job: number, first: number, count: number): void {
    const { actions, counters, schedule } = this;
    counters.job = job;
    runAll(actions[Rate.job], 1);
    if (schedule.area) for (let item = 0; item < count; item++) this.fill(item, schedule.area);
    else this.sweep(Rate.item, first, 0, count);
  }

  private fill(item: number, { top, bottom, left, right }: Area): void {
    const { actions, counters, bits, host } = this;
    this.schedule.fetched.forEach(
      (address, value) => (bits[this.place(value)] = host.integers[((counters.job + address) >>> 2) + item]),
    );
    const end = bits[this.place(bottom)];
    if (bits[this.place(top)] < end) runAll(actions[Rate.item], 1);
    for (counters.y = bits[this.place(top)]; counters.y < end; counters.y++) {
      runAll(actions[Rate.row], 1);
      this.sweep(Rate.pixel, 0, bits[this.place(left)], bits[this.place(right)]);
    }
  }

  private sweep(rate: number, first: number, start: number, end: number): void {
    for (this.start = start; this.start < end; this.start += SPAN) {
      const lanes = Math.min(SPAN, end - this.start);
      this.counters.item = this.counters.x = first + this.start;
      runAll(this.actions[rate], lanes);
      runAll(this.stores, lanes);
    }
  }

  private place(value: Value): number {
    const { places } = this;
    if (!places.has(value)) places.set(value, places.size * SPAN);
    return places.get(value) as number;
  }

  private spread(value: Value): Action {
    const at = this.place(value);
    return () => void this.bits.fill(this.bits[at], at, at + SPAN);
  }

  private store(address: number, value: number): Action {
    return (lanes) => {
      const { bits, host } = this;
      const to = (bits[address] >>> 2) + this.start;
      for (let i = 0; i < lanes; i++) host.integers[to + i] = bits[value + i];
    };
  }

  private step(step: Step): Action {
    if (!('results' in step)) return this.value(step);
    const take = (operand: number): Action[] =>
      step.results.map((result) => {
        const [to, from] = [this.place(result), this.place(result.operands[operand])];
        return (lanes) => void this.bits.copyWithin(to, from, from + lanes);
      });
    const [long, short] = [[...step.steps.map((inner) => this.step(inner)), ...take(1)], take(2)];
    const isNeeded = this.place(step.results[0].operands[0]);
    return (lanes) => {
      let any = 0;
      for (let i = 0; i < lanes; i++) any |= this.bits[isNeeded + i];
      runAll(any ? long : short, lanes);
    };
  }

  private value(value: Value): Action {
    const { op, operands, immediate } = value;
    const { host } = this;
    const to = this.place(value);
    const [a = 0, b = 0, c = 0] = operands.map((operand) => this.place(operand));
    switch (op) {
      case 'constant':
        return () => void (this.bits[to] = immediate);
      case 'job':
      case 'item':
      case 'y':
      case 'x':
        return (lanes) => {
          for (let i = 0, first = this.counters[op]; i < lanes; i++) this.bits[to + i] = first + i;
        };
      case 'load':
        return (lanes) => {
          const { bits } = this;
          for (let i = 0; i < lanes; i++) bits[to + i] = host.integers[(bits[a + i] + immediate) >>> 2];
        };
      case 'loadRow':
        return (lanes) => {
          const { bits } = this;
          for (let i = 0, from = (bits[a] >>> 2) + this.start; i < lanes; i++)
            bits[to + i] = host.integers[from + i];
        };
      case 'host':
        return (lanes) => {
          for (let i = 0; i < lanes; i++) this.bits[to + i] = host.answer(this.bits[a + i]);
        };
      case 'shl':
      case 'shr':
        return (lanes) => {
          const { bits } = this;
          for (let i = 0; i < lanes; i++)
            bits[to + i] = op === 'shl' ? bits[a + i] << immediate : bits[a + i] >>> immediate;
        };
      default: {
        const run = LANES[op as 'add'];
        return (lanes) => run(this.floats, this.bits, lanes, to, a, b, c);
      }
    }
  }
}

export function interpretSchedule(schedule: Schedule, host: Host): Run {
  const interpreter = new Interpreter(schedule, host);
  return (job, first, count) => interpreter.run(job, first, count);
}
