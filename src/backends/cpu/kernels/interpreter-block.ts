import { OPERATIONS, type Type } from '../../../plan/operations.js';
import { assignRegisters } from '../../../codegen/registers.js';
import { bitsOfConstant } from '../../../codegen/constants.js';
import { wordAt } from '../../../plan/bound-tables.js';
import { MAX_MARCH_STEPS } from '../../../plan/limits.js';
import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import { copy, LANES, type Lanes } from '../../../codegen/lanes.js';
import { PAGE_LANES } from '../../../codegen/memory-layout.js';
import { traceMap } from './trace-map.js';
import { isConstant, type Input, type Operand, type Program } from '../../../plan/program.js';
import type { Surroundings } from './machine.js';

/** Fills `count` lanes of `lanes`, from `to` on, with an input's bits. */
export type Fetch = (input: Input, lanes: Int32Array, to: number, count: number) => void;

interface Step {
  readonly input: Input | undefined;
  readonly run: Lanes;
  /** Where the lanes of the result and of the operands begin. */
  readonly to: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

/** `places` are where the lanes of the step's arguments begin. */
function marchOf({ outputs }: Program, places: readonly number[], surroundings: Surroundings): Lanes {
  const block = new Block(planKernel('step', 0, [outputs.value]), surroundings);
  const going = new Int32Array(PAGE_LANES);
  return (f, u, n, to) => {
    // Only the lanes that go on are handed to the step.
    const fetch: Fetch = ({ offset }, lanes, at, count) => {
      for (let i = 0; i < count; i++) lanes[at + i] = u[(offset ? places[offset] : to) + going[i]];
    };
    u.copyWithin(to, places[0], places[0] + n);
    for (let steps = 0; steps < MAX_MARCH_STEPS; steps++) {
      let count = 0;
      for (let i = 0; i < n; i++) if (f[to + i] >= 0 && f[to + i] < 1) going[count++] = i;
      if (!count) return;
      block.run(count, fetch);
      for (let i = 0; i < count; i++) u[to + going[i]] = block.lanes[block.stores[0] + i];
    }
  };
}

/** Runs a kernel's program one operation at a time, over up to a page of particles. */
export class Block {
  /** The bits of every register. */
  readonly lanes: Int32Array;
  /** Where the lanes of each result begin. */
  readonly stores: readonly number[];
  readonly alive: number;
  readonly broken: number;
  private readonly floats: Float32Array;
  private readonly instructions: readonly Step[];

  constructor(plan: KernelPlan, surroundings: Surroundings) {
    const { isSolid, data, tables = [] } = surroundings;
    const { registers, count } = assignRegisters(plan.nodes, [
      ...plan.stores.map(({ value }) => value),
      plan.alive,
      plan.broken,
    ]);
    const constants = new Map<number, number>();
    const placeOf = (value: Operand, type: Type): number => {
      if (!isConstant(value)) return (registers.get(value) as number) * PAGE_LANES;
      const bits = bitsOfConstant(type, value);
      if (!constants.has(bits)) constants.set(bits, (count + constants.size) * PAGE_LANES);
      return constants.get(bits) as number;
    };
    this.instructions = plan.nodes.map((node) => {
      const { op, input } = node;
      const places =
        op === 'input' ? [] : node.operands.map((x, i) => placeOf(x, OPERATIONS[op].operands[i]));
      const [a = 0, b = 0, c = 0, d = 0] = places;
      const lookUp: Lanes = (f, u, n, to) => {
        for (let i = 0; i < n; i++) f[to + i] = wordAt(data, tables, u[a + i]);
      };
      const trace: Lanes = (f, _, n, to) => {
        for (let i = 0; i < n; i++) f[to + i] = traceMap(isSolid, f[a + i], f[b + i], f[c + i], f[d + i]);
      };
      return {
        input,
        run:
          op === 'input'
            ? copy
            : op === 'traceMap'
              ? trace
              : op === 'lookup'
                ? lookUp
                : node.step
                  ? marchOf(node.step, places.slice(1), surroundings)
                  : LANES[op as keyof typeof LANES],
        to: placeOf(node, node.type),
        a,
        b,
        c,
      };
    });
    this.stores = plan.stores.map(({ value, type }) => placeOf(value, type));
    this.alive = placeOf(plan.alive, 'bool');
    this.broken = placeOf(plan.broken, 'bool');
    this.lanes = new Int32Array((count + constants.size) * PAGE_LANES);
    this.floats = new Float32Array(this.lanes.buffer);
    for (const [bits, place] of constants) this.lanes.fill(bits, place, place + PAGE_LANES);
  }

  run(count: number, fetch: Fetch): void {
    for (const { input, run, to, a, b, c } of this.instructions) {
      if (input) fetch(input, this.lanes, to, count);
      else run(this.floats, this.lanes, count, to, a, b, c);
    }
  }
}
