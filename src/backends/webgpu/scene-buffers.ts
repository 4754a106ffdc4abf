import { SCENE } from '../../codegen/shaders/scene.js';
import { layOutBlock } from '../../codegen/shaders/std140.js';
import type { World } from '../../runtime/world.js';
import type { Resource } from '../gpu/device.js';
import { BufferUsage, OFFSET_ALIGNMENT } from './flags.js';

const BLOCKS_PER_BUFFER = 64;
/** Past this many, the oldest is left to the garbage collector, which knows when no pass needs it. */
const MOST_BUFFERS = 32;

interface SceneBuffer {
  readonly buffer: GPUBuffer;
  readonly group: GPUBindGroup;
  /** The worlds that have been drawn with it, and the time of each at its last draw. */
  readonly drawn: Map<World, number>;
}

/** WebGPU does not tell of a submission, but a host submits a world's draws before it updates that world. */
function isSubmitted({ drawn }: SceneBuffer): boolean {
  for (const [world, time] of drawn) if (world.time === time && world.effects.length) return false;
  return true;
}

/** Gives each `draw` a copy of the scene block, which is left as it is for as long as a pass may be waiting for it. */
export class SceneBuffers implements Resource {
  private readonly size = layOutBlock(SCENE).size;
  private readonly stride = Math.ceil(this.size / OFFSET_ALIGNMENT) * OFFSET_ALIGNMENT;
  /** The one that is being filled comes last. */
  private readonly buffers: SceneBuffer[] = [];
  private blocks = 0;

  constructor(
    private readonly device: GPUDevice,
    private readonly layout: GPUBindGroupLayout,
  ) {}

  bind(
    pass: GPURenderPassEncoder | GPURenderBundleEncoder,
    world: World,
    floats: Float32Array<ArrayBuffer>,
  ): void {
    const { buffers } = this;
    const offset = (this.blocks++ % BLOCKS_PER_BUFFER) * this.stride;
    if (offset === 0) buffers.push(this.take());
    const { buffer, group, drawn } = buffers[buffers.length - 1];
    drawn.set(world, world.time);
    this.device.queue.writeBuffer(buffer, offset, floats);
    pass.setBindGroup(1, group, [offset]);
  }

  dispose(): void {
    for (const { buffer } of this.buffers) buffer.destroy();
  }

  private take(): SceneBuffer {
    const { device, layout, buffers, size } = this;
    const free = buffers.findIndex(isSubmitted);
    if (free >= 0) {
      buffers[free].drawn.clear();
      return buffers.splice(free, 1)[0];
    }
    if (buffers.length === MOST_BUFFERS) buffers.shift();
    const buffer = device.createBuffer({
      size: this.stride * BLOCKS_PER_BUFFER,
      usage: BufferUsage.uniform | BufferUsage.copyTarget,
    });
    const group = device.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer, size } }] });
    return { buffer, group, drawn: new Map() };
  }
}
