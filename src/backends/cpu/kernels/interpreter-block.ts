import { OPERATIONS, roundHalfEven, type OperationName, type Type } from '../../../plan/operations.js';
import { assignRegisters } from '../../../codegen/registers.js';
import { bitsOfConstant } from '../../../codegen/constants.js';
import type { KernelPlan } from '../../../codegen/kernel.js';
import { PAGE_LANES } from '../../../codegen/memory-layout.js';
import { traceMap } from './trace-map.js';
import { isConstant, type Input, type Operand } from '../../../plan/program.js';
import type { Surroundings } from './machine.js';

/** Runs one operation over `n` lanes. Storing to a `Float32Array` rounds as a machine does. */
type Lanes = (f: Float32Array, u: Int32Array, n: number, to: number, a: number, b: number, c: number) => void;

const copy: Lanes = (_, u, n, to, a) => void u.copyWithin(to, a, a + n);

// A loop for each operation, since an engine can only inline a body that is written in place.
// prettier-ignore
const and: Lanes = (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] & u[b + i]; };
// prettier-ignore
const or: Lanes = (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] | u[b + i]; };
// prettier-ignore
const select: Lanes = (_, u, n, to, a, b, c) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] ? u[b + i] : u[c + i]; };
// prettier-ignore
const LANES: Record<Exclude<OperationName, 'traceMap' | 'lookup' | 'sample' | 'toTarget'>, Lanes> = {
  add: (f, _, n, to, a, b) => { for (let i = 0; i < n; i++) f[to + i] = f[a + i] + f[b + i]; },
  sub: (f, _, n, to, a, b) => { for (let i = 0; i < n; i++) f[to + i] = f[a + i] - f[b + i]; },
  mul: (f, _, n, to, a, b) => { for (let i = 0; i < n; i++) f[to + i] = f[a + i] * f[b + i]; },
  div: (f, _, n, to, a, b) => { for (let i = 0; i < n; i++) f[to + i] = f[a + i] / f[b + i]; },
  min: (f, _, n, to, a, b) => { for (let i = 0; i < n; i++) f[to + i] = f[b + i] < f[a + i] ? f[b + i] : f[a + i]; },
  max: (f, _, n, to, a, b) => { for (let i = 0; i < n; i++) f[to + i] = f[a + i] < f[b + i] ? f[b + i] : f[a + i]; },
  neg: (f, _, n, to, a) => { for (let i = 0; i < n; i++) f[to + i] = -f[a + i]; },
  abs: (f, _, n, to, a) => { for (let i = 0; i < n; i++) f[to + i] = Math.abs(f[a + i]); },
  sqrt: (f, _, n, to, a) => { for (let i = 0; i < n; i++) f[to + i] = Math.sqrt(f[a + i]); },
  floor: (f, _, n, to, a) => { for (let i = 0; i < n; i++) f[to + i] = Math.floor(f[a + i]); },
  round: (f, _, n, to, a) => { for (let i = 0; i < n; i++) f[to + i] = roundHalfEven(f[a + i]); },
  less: (f, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = f[a + i] < f[b + i] ? -1 : 0; },
  atMost: (f, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = f[a + i] <= f[b + i] ? -1 : 0; },
  equal: (f, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = f[a + i] === f[b + i] ? -1 : 0; },
  finite: (f, u, n, to, a) => { for (let i = 0; i < n; i++) u[to + i] = Math.abs(f[a + i]) < Infinity ? -1 : 0; },
  not: (_, u, n, to, a) => { for (let i = 0; i < n; i++) u[to + i] = ~u[a + i]; },
  iadd: (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] + u[b + i]; },
  isub: (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] - u[b + i]; },
  imul: (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = Math.imul(u[a + i], u[b + i]); },
  ixor: (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] ^ u[b + i]; },
  shl: (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] << u[b + i]; },
  shr: (_, u, n, to, a, b) => { for (let i = 0; i < n; i++) u[to + i] = u[a + i] >>> u[b + i]; },
  toFloat: (f, u, n, to, a) => { for (let i = 0; i < n; i++) f[to + i] = u[a + i]; },
  and, or, select, iand: and, ior: or, iselect: select, toBits: copy, fromBits: copy,
};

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

  constructor(plan: KernelPlan, { isSolid, data }: Surroundings) {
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
      const [a = 0, b = 0, c = 0, d = 0] =
        op === 'input' ? [] : node.operands.map((x, i) => placeOf(x, OPERATIONS[op].operands[i]));
      const lookUp: Lanes = (f, u, n, to) => {
        for (let i = 0; i < n; i++) f[to + i] = data[u[a + i]];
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
