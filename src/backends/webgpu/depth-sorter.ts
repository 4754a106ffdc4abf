import type { Resource } from '../gpu/device.js';
import { checked } from './faults.js';
import { BufferUsage, OFFSET_ALIGNMENT, ShaderStage } from './flags.js';
import { GrowingBuffer } from './growing-buffer.js';
import { compile, dispatch, type Owner } from './shared.js';
import { AXIS_OFFSET, entryPoint, LISTING_PRELUDE } from '../../codegen/wgsl.js';

const LEVELS = 32;
const STAGES = ['findKeys', 'merge', 'writeOrder'] as const;

/**
 * A merge sort with a thread for each particle, which searches the neighbouring run for its place. It is stable,
 * so ties keep the drawing order, and a million particles take 20 passes. `pairs` has two halves, which take
 * turns, of a key and an item's number. The key is the depth, with its bits flipped to order as an integer.
 */
const sortShader = (position: string): string => `${LISTING_PRELUDE}
@group(1) @binding(0) var<storage, read_write> pairs: array<vec2u>;
@group(1) @binding(1) var<uniform> level: u32;
fn halfAt(turn: u32) -> u32 { return (turn & 1u) * living.count; }
${entryPoint(
  'findKeys',
  `if (thread >= living.count) { return; }
let job = living.job;
let number = living.cells[living.list + thread];
${position}
let bits = asBits(dot(position, vec3f(living.axis[0], living.axis[1], living.axis[2])));
pairs[thread] = vec2u(select(bits | 0x80000000u, ~bits, bits > 0x80000000u), number);`,
)}
${entryPoint(
  'merge',
  `if (thread >= living.count) { return; }
let run = 1u << level;
let pair = pairs[halfAt(level) + thread];
let isSecond = (thread & run) != 0u;
let start = min((thread ^ run) & ~(run - 1u), living.count);
var low = start;
var high = min(start + run, living.count);
while (low < high) {
let middle = (low + high) / 2u;
let key = pairs[halfAt(level) + middle].x;
if (key < pair.x || (isSecond && key == pair.x)) { low = middle + 1u; } else { high = middle; }
}
pairs[halfAt(level + 1u) + (thread & ~run) + low - start] = pair;`,
)}
${entryPoint(
  'writeOrder',
  'if (thread < living.count) { living.cells[living.list + thread] = pairs[halfAt(level) + thread].y; }',
)}`;

/** Puts one emitter's list of the living in order, farthest first. */
export class DepthSorter implements Resource {
  /** The view's z, in the world. */
  private readonly axis = new Float32Array(3);
  private readonly pairs: GrowingBuffer;
  /** The numbers from 0, of which a dynamic offset picks one. */
  private readonly levels: GPUBuffer;

  private constructor(
    private readonly owner: Owner,
    private readonly layout: GPUBindGroupLayout,
    private readonly pipelines: readonly GPUComputePipeline[],
  ) {
    const { device } = owner;
    const words = OFFSET_ALIGNMENT / 4;
    const numbers = Uint32Array.from({ length: LEVELS * words }, (_, i) => i / words);
    this.levels = device.createBuffer({
      size: numbers.byteLength,
      usage: BufferUsage.uniform | BufferUsage.copyTarget,
    });
    device.queue.writeBuffer(this.levels, 0, numbers);
    this.pairs = new GrowingBuffer(device);
  }

  static async create(owner: Owner, label: string, position: string): Promise<DepthSorter> {
    const { device, shared } = owner;
    const module = await compile(device, label, sortShader(position));
    const layout = device.createBindGroupLayout({
      entries: [
        { binding: 0, visibility: ShaderStage.compute, buffer: { type: 'storage' } },
        { binding: 1, visibility: ShaderStage.compute, buffer: { hasDynamicOffset: true } },
      ],
    });
    const pipelines = STAGES.map((stage) =>
      shared.createPipeline(module, [shared.compactionLayout, layout], stage),
    );
    return new DepthSorter(owner, layout, await Promise.all(pipelines));
  }

  /** True if the camera looks another way than before. Where it stands does not matter to the order. */
  aim(view: ArrayLike<number>): boolean {
    const axis = Float32Array.of(view[2], view[6], view[10]);
    const hasTurned = axis.some((x, i) => x !== this.axis[i]);
    this.axis.set(axis);
    return hasTurned;
  }

  /** Follows the compaction in its pass, with the same first bind group. `items` bounds the living. */
  sort(pass: GPUComputePassEncoder, living: GPUBuffer, items: number): void {
    const { device, shared } = this.owner;
    device.queue.writeBuffer(living, AXIS_OFFSET, this.axis);
    const pairs = checked(this.pairs.withRoomFor(items * 16));
    const group = shared.bind(this.layout, { buffer: pairs }, { buffer: this.levels, size: 4 });
    const run = (pipeline: GPUComputePipeline, level: number): void => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(1, group, [level * OFFSET_ALIGNMENT]);
      dispatch(pass, items);
    };
    const [findKeys, merge, writeOrder] = this.pipelines;
    let level = 0;
    run(findKeys, level);
    while (2 ** level < items) run(merge, level++);
    run(writeOrder, level);
  }

  trim(): void {
    this.pairs.dispose();
  }

  dispose(): void {
    this.pairs.dispose();
    this.levels.destroy();
  }
}
