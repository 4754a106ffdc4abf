// The binary format of WebAssembly 2.0, as far as the kernels need it.

/** Bytes, nested at will, and flattened once at the end. */
export type Code = number | readonly Code[];

function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? value & 0x7f : [(value & 0x7f) | 0x80, signed(value >> 7)];
}

/** Puts the address on the stack within the effect's region: `and` with the global `mask`, and add `base`. */
const CONFINE: Code = [0x23, 0, 0x71, 0x23, 1, 0x6a];
/** An access reaches less than this far past its confined address. */
export const GUARD_BYTES = 65536;

/** Writes code out. A loop takes the bytes itself: in code that runs once, a call for each is most of the cost. */
class Writer {
  bytes = new Uint8Array(1 << 14);
  length = 0;

  constructor(private readonly isConfined: boolean) {}

  write(code: readonly Code[]): void {
    if (this.length + code.length > this.bytes.length) this.grow(code.length);
    for (let i = 0; i < code.length; i++) {
      const part = code[i];
      if (typeof part === 'number') this.bytes[this.length++] = part;
      else if (part !== CONFINE || this.isConfined) {
        this.write(part);
        if (this.length + code.length > this.bytes.length) this.grow(code.length);
      }
    }
  }

  /** Writes what `content` does after its size, which takes five bytes so that it can be filled in afterwards. */
  sized(content: () => void): void {
    this.write([0, 0, 0, 0, 0]);
    const start = this.length;
    content();
    for (let i = 0; i < 5; i++)
      this.bytes[start - 5 + i] = (((this.length - start) >>> (7 * i)) & 0x7f) | (i < 4 ? 0x80 : 0);
  }

  private grow(more: number): void {
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

const counted = (items: readonly Code[]): Code[] => [unsigned(items.length), items];
const name = (text: string): Code => counted([...text].map((character) => character.charCodeAt(0)));

const I32 = 0x7f;
const V128 = 0x7b;
const END = 0x0b;
const NO_RESULT = 0x40;

const gets: Code[] = [];
export const get = (local: number): Code => (gets[local] ??= [0x20, unsigned(local)]);
export const set = (local: number, value: Code): Code => [
  value,
  0x21,
  local < 0x80 ? local : unsigned(local),
];
/** Runs `body`, and again for as long as `condition` holds after it. */
export const repeat = (body: Code, condition: Code): Code => [0x03, NO_RESULT, body, condition, 0x0d, 0, END];
export const when = (condition: Code, body: Code, otherwise: Code = []): Code => [
  condition,
  0x04,
  NO_RESULT,
  body,
  0x05,
  otherwise,
  END,
];
export const select = (condition: Code, yes: Code, no: Code): Code => [yes, no, condition, 0x1b];

const binary =
  (opcode: number) =>
  (a: Code, b: Code): Code => [a, b, opcode];

/** Every load and store is written here. No alignment is promised. */
function access(opcode: Code, address: Code, offset: number, value: Code = []): Code {
  if (offset >>> 0 > GUARD_BYTES - 16) {
    // Accesses that lie near each other then share one addition.
    const rest = offset < 0 ? 0 : offset % (GUARD_BYTES / 2);
    return access(opcode, i32.add(address, i32.constant(offset - rest)), rest, value);
  }
  return [address, CONFINE, value, opcode, 0, unsigned(offset)];
}

export const i32 = {
  constant: (value: number): Code => [0x41, signed(value | 0)],
  load: (address: Code, offset = 0): Code => access(0x28, address, offset),
  store: (address: Code, value: Code): Code => access(0x36, address, 0, value),
  countOnes: (value: Code): Code => [value, 0x69],
  less: binary(0x48),
  add: binary(0x6a),
  sub: binary(0x6b),
  mul: binary(0x6c),
  and: binary(0x71),
  or: binary(0x72),
  shl: binary(0x74),
  shr: binary(0x76),
};

export const increase = (local: number, by: Code | number): Code =>
  set(local, i32.add(get(local), typeof by === 'number' ? i32.constant(by) : by));

const simds: Code[] = [];
export const simd = (opcode: number): Code =>
  (simds[opcode] ??= opcode < 0x80 ? [0xfd, opcode] : [0xfd, opcode, 1]);

export const v128 = {
  /** With these bits in every lane. */
  constant: (bits: number): Code => v128.splat(i32.constant(bits)),
  load: (address: Code, offset = 0): Code => access(simd(0x00), address, offset),
  loadSplat: (address: Code, offset: number): Code => access(simd(0x09), address, offset),
  loadFirstLane: (address: Code, offset: number): Code => access(simd(0x5c), address, offset),
  loadLane: (address: Code, offset: number, into: Code, lane: number): Code => [
    access(simd(0x56), address, offset, into),
    lane,
  ],
  store: (address: Code, offset: number, value: Code): Code => access(simd(0x0b), address, offset, value),
  storeLane: (address: Code, offset: number, value: Code, lane: number): Code => [
    access(simd(0x5a), address, offset, value),
    lane,
  ],
  splat: (value: Code): Code => [value, simd(0x11)],
  /** As unsigned numbers. */
  minIntegers: (a: Code, b: Code): Code => [a, b, simd(0xb7)],
  shiftLeft: (value: Code, bits: number): Code => [value, i32.constant(bits), simd(0xab)],
  addIntegers: (a: Code, b: Code): Code => [a, b, simd(0xae)],
  lane: (value: Code, lane: number): Code => [value, simd(0x1b), lane],
  select: (mask: Code, yes: Code, no: Code): Code => [yes, no, mask, simd(0x52)],
  swizzle: (value: Code, byteOrder: Code): Code => [value, byteOrder, simd(0x0e)],
  /** Lanes 0 to 3 are those of `a`, and 4 to 7 those of `b`. */
  shuffle: (a: Code, b: Code, lanes: readonly number[]): Code => [
    [a, b, simd(0x0d)],
    lanes.map((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)),
  ],
  /** One bit for each lane of a mask. */
  bits: (mask: Code): Code => [mask, simd(0xa4)],
};

export const PARAMETERS = 4;

/** Calls the one imported function. It has the kernels' type, of which it uses one parameter. */
export const callHost = (argument: Code): Code => [
  argument,
  Array<Code>(PARAMETERS - 1).fill(i32.constant(0)),
  0x10,
  0,
  0x1a,
];

/** Its locals are numbered: the parameters, then the integers, then the vectors. */
export interface Func {
  readonly integers: number;
  readonly vectors: number;
  readonly body: Code;
}

/**
 * A module that imports `memory`, `host`, `mask` and `base` from `env`, and exports function n, of four i32 to one,
 * under the name n. Only a confined one uses the last two.
 */
export function encodeModule(functions: readonly Func[], isConfined = false): Uint8Array<ArrayBuffer> {
  const writer = new Writer(isConfined);
  const section = (id: number, entries: readonly Code[]): void => {
    writer.write([id]);
    writer.sized(() => writer.write(counted(entries)));
  };
  writer.write([0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
  section(1, [[0x60, counted(Array<number>(PARAMETERS).fill(I32)), counted([I32])]]);
  section(2, [
    [name('env'), name('memory'), 0x02, 0, 1],
    [name('env'), name('host'), 0x00, 0],
    [name('env'), name('mask'), 0x03, I32, 0],
    [name('env'), name('base'), 0x03, I32, 0],
  ]);
  section(3, Array<number>(functions.length).fill(0));
  section(
    7,
    functions.map((_, index) => [name(String(index)), 0x00, unsigned(index + 1)]),
  );
  writer.write([10]);
  writer.sized(() => {
    writer.write([unsigned(functions.length)]);
    for (const { integers, vectors, body } of functions) {
      writer.sized(() => writer.write([2, unsigned(integers), I32, unsigned(vectors), V128, body, END]));
    }
  });
  return writer.bytes.subarray(0, writer.length);
}
