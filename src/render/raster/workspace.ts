// One memory serves every picture, as a page may have only about 125. What is in it can be made again, but for the
// pixels of the last band to be drawn, which that band takes back when another needs the room.
import { interpretSchedule, type Host } from '../../codegen/spans/interpreter.js';
import type { Run, Schedule } from '../../codegen/spans/schedule.js';
import { printSchedule } from '../../codegen/spans/wasm.js';
import { encodeModule } from '../../codegen/wasm/encoding.js';
import { FIXED_BYTES } from './layout.js';

const WASM_PAGE = 65536;
const FIRST_PAGES = Math.ceil(FIXED_BYTES / WASM_PAGE);
/** Textures that are no longer drawn may take about this much before all are dropped. */
const SLACK_BYTES = 2 ** 26;

function openMemory(): WebAssembly.Memory | undefined {
  try {
    return new WebAssembly.Memory({ initial: FIRST_PAGES });
  } catch {
    // WebAssembly is absent, or the page has used up its memories.
    return undefined;
  }
}

export class Workspace implements Host {
  /** Any allocation may replace both. */
  integers!: Int32Array;
  floats!: Float32Array;
  /** Addresses of an earlier generation are void. */
  generation = 0;
  /** Whose pixels are in the memory. */
  tenant: { evict(): void } | undefined;
  /** What `askHost` calls, by its question. */
  readonly answers = new Map<number, () => number>();

  private readonly memory = openMemory();
  private compiles = true;
  private readonly rooms = new Map<string | number, { address: number; bytes: number }>();
  private top = FIXED_BYTES;
  private roomBytes = 0;
  /** The bytes of the textures of this draw, and the most that any draw has used. */
  private used = 0;
  private mostUsed = 0;

  constructor() {
    this.view(this.memory?.buffer ?? new ArrayBuffer(FIRST_PAGES * WASM_PAGE));
  }

  /** Good for this generation. What it holds at first is arbitrary. */
  allocate(bytes: number): number {
    const address = this.top;
    const top = address + Math.ceil(bytes / 64) * 64;
    const { memory, integers } = this;
    if (top > integers.byteLength) {
      const pages = Math.ceil((top - integers.byteLength + Math.min(top / 4, SLACK_BYTES)) / WASM_PAGE);
      memory?.grow(pages);
      this.view(memory?.buffer ?? new ArrayBuffer(integers.byteLength + pages * WASM_PAGE));
      if (!memory) this.integers.set(integers);
    }
    this.top = top;
    return address;
  }

  /** The same address each time for one name, until it is too small. */
  room(name: string | number, bytes: number): number {
    let room = this.rooms.get(name);
    if (!room || room.bytes < bytes) {
      const size = Math.max(bytes, (room?.bytes ?? 0) * 1.5);
      this.rooms.set(name, (room = { address: this.allocate(size), bytes: size }));
      this.roomBytes += size;
    }
    return room.address;
  }

  /** Counts an allocation as needed by the present draw. */
  use(bytes: number): void {
    this.mostUsed = Math.max(this.mostUsed, (this.used += bytes));
  }

  /** To be called before a draw. It starts a new generation if much of the memory is of no more use. */
  tidy(): void {
    this.used = 0;
    if (this.top - this.roomBytes < SLACK_BYTES + 1.5 * this.mostUsed) return;
    this.tenant?.evict();
    this.rooms.clear();
    this.answers.clear();
    this.top = FIXED_BYTES;
    this.roomBytes = this.mostUsed = 0;
    this.generation++;
  }

  answer(question: number): number {
    return (this.answers.get(question) as () => number)();
  }

  /** WebAssembly where it runs, else the interpreter. */
  compile(schedules: readonly Schedule[]): Run[] {
    const { memory } = this;
    if (memory && this.compiles) {
      const bytes = encodeModule(schedules.map(printSchedule));
      try {
        const env = { memory, host: (question: number) => this.answer(question), mask: 0, base: 0 };
        const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env });
        return schedules.map((_, i) => exports[i] as Run);
      } catch {
        // A page's policy forbids it, or the engine has no SIMD.
        this.compiles = false;
      }
    }
    return schedules.map((schedule) => interpretSchedule(schedule, this));
  }

  private view(buffer: ArrayBuffer): void {
    this.integers = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
  }
}

let shared: Workspace | undefined;

export const sharedWorkspace = (): Workspace => (shared ??= new Workspace());
