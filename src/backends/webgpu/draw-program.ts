import type { Channel, Drawing, DrawProgram } from '../gpu/device.js';
import { DrawRing } from '../gpu/draw-ring.js';
import type { DrawSource } from '../../codegen/shaders/sprites.js';
import type { WebGpuBackdrop } from './backdrop.js';
import type { WebGpuChannel } from './channel.js';
import { header, planCompaction, threads } from './compaction.js';
import type { DepthSorter } from './depth-sorter.js';
import type { WebGpuStore, WebGpuTexture } from './resources.js';
import type { WebGpuMesh } from './mesh-buffers.js';
import { checked } from './faults.js';
import { BufferUsage } from './flags.js';
import { GrowingBuffer } from './growing-buffer.js';
import type { Listing } from './listing.js';
import type { WebGpuCopies } from './scene-copies.js';
import type { SceneCopies } from '../gpu/scene-copies.js';
import { checkStorage } from './storage.js';
import { compile, dispatch, type Owner } from './shared.js';
import { drawShader, INDIRECT_OFFSET, markShader, positionText } from '../../codegen/wgsl.js';
import { RenderPipelines, type Target, type Variant } from './pipelines.js';

/** Lists the living of one emitter on the GPU, and draws them with one indirect call. */
export class WebGpuDrawProgram implements DrawProgram {
  /** For `multiply`. */
  backdrop: WebGpuBackdrop<Variant> | undefined;
  /** Of the living. Each order, and each subset of the instances, needs its own. */
  private lists: DrawRing<GrowingBuffer>;
  private listedFrom: Channel | undefined;
  private listedAt = -1;
  /** The table, the records and the list, and their groups for drawing and for listing. */
  private buffers: GPUBuffer[] = [];
  private group: GPUBindGroup | undefined;
  private listingGroup: GPUBindGroup | null = null;
  private bound: Drawing['textures'] | undefined;
  private texturesGroup: GPUBindGroup | null = null;

  private constructor(
    private readonly owner: Owner,
    private readonly pipelines: RenderPipelines,
    private readonly texturesLayout: GPUBindGroupLayout,
    private readonly mark: GPUComputePipeline,
    readonly source: DrawSource,
    private readonly sorter: DepthSorter | undefined,
    private readonly mesh: WebGpuMesh | undefined,
    private readonly sceneCopies: WebGpuCopies | undefined,
  ) {
    this.lists = this.createLists();
  }

  static async create(
    owner: Owner & { readonly target: Target },
    source: DrawSource,
  ): Promise<WebGpuDrawProgram> {
    const { device, shared, target } = owner;
    const position = positionText(source);
    const Copies = source.spritesOf().programs.readsScene
      ? (await import('./scene-copies.js')).WebGpuCopies
      : undefined;
    const copiesText = Copies?.text ?? '';
    const [module, marking, sorter] = await Promise.all([
      compile(device, source.label, drawShader(source, shared.drawsFromTextures) + copiesText),
      compile(device, source.label, markShader(source)),
      position === undefined
        ? undefined
        : import('./depth-sorter.js').then(({ DepthSorter }) =>
            DepthSorter.create(owner, source.label, position),
          ),
      shared.ready,
    ]);
    const mark = await shared.createPipeline(marking, shared.compactionLayout);
    const mesh =
      source.instance.mesh && (await import('./mesh-buffers.js')).uploadMesh(device, source.instance);
    const sceneCopies = Copies && new Copies(device);
    const texturesLayout = shared.texturesLayout(source.textures);
    const groups = [
      shared.drawLayout,
      shared.sceneLayout,
      texturesLayout,
      ...(sceneCopies ? [sceneCopies.layout] : []),
    ];
    const pipelines = new RenderPipelines(owner, source, module, copiesText, groups, mesh?.layout);
    const usual = { ...target, depthTest: true, depthWrite: false };
    await pipelines.prepare(usual);
    const program = new WebGpuDrawProgram(
      owner,
      pipelines,
      texturesLayout,
      mark,
      source,
      sorter,
      mesh,
      sceneCopies,
    );
    if (source.blend === 'multiply') {
      const { WebGpuBackdrop } = await import('./backdrop.js');
      program.backdrop = new WebGpuBackdrop<Variant>(device, (variant) => pipelines.describe(variant), usual);
    }
    return program;
  }

  /** Does nothing if the particles are as they were, as for a second camera, unless that sorts them another way. */
  listLiving(
    { channel, list, store, textures }: Drawing,
    view: ArrayLike<number>,
    time: number,
    listing: Listing,
  ): void {
    const { revision, buffer } = channel as WebGpuChannel;
    const { device, shared } = this.owner;
    const records = (store as WebGpuStore | undefined)?.buffer ?? shared.blank;
    checkStorage(buffer);
    checkStorage(records);
    checkStorage(this.lists.latest.withRoomFor(0));
    for (let i = 0; i < textures.length; i++) checked((textures[i] as WebGpuTexture).texture);
    const hasTurned = this.sorter?.aim(view);
    const isOtherTable = this.listedFrom !== channel;
    if (this.listedAt === revision && !hasTurned && !isOtherTable) return;
    this.listedFrom = channel;
    this.listedAt = revision;
    const words = planCompaction(list, this.source);
    if (this.sorter || isOtherTable) this.lists.advance(time);
    const living = this.lists.latest.withRoomFor(words * 4);
    device.queue.writeBuffer(living, 0, header);
    const { buffers } = this;
    if (shared.drawsFromTextures || buffers[0] !== buffer || buffers[1] !== records || buffers[2] !== living)
      this.bindBuffers([buffer, records, living], listing);
    if (this.bound !== textures) {
      const pairs = (textures as WebGpuTexture[]).flatMap(({ view, sampler }) => [view, sampler]);
      this.texturesGroup = shared.bind(this.texturesLayout, ...pairs);
      this.bound = textures;
    }
    const { pass } = listing;
    pass.setBindGroup(0, this.listingGroup);
    for (let i = 0; i < threads.length; i++) {
      pass.setPipeline(i ? shared.compaction[i - 1] : this.mark);
      dispatch(pass, threads[i]);
    }
    this.sorter?.sort(pass, living, list.items);
  }

  draw(
    pass: GPURenderPassEncoder | GPURenderBundleEncoder,
    variant: Variant,
    range: Drawing['range'],
    options: SceneCopies<GPUTexture> & { readonly opaque?: boolean },
  ): void {
    this.sceneCopies?.bind(pass, options);
    this.drawWith(this.pipelines.get(variant, false), pass, range);
    if (this.source.blend === 'distort' && !options.opaque)
      this.drawWith(this.pipelines.get(variant, true), pass, range);
  }

  private drawWith(
    pipeline: GPURenderPipeline,
    pass: GPURenderPassEncoder | GPURenderBundleEncoder,
    range: Drawing['range'],
  ): void {
    pass.setPipeline(checked(pipeline));
    if (this.mesh) this.mesh.bind(pass);
    else pass.setIndexBuffer(this.owner.shared.indices, 'uint16');
    pass.setBindGroup(0, this.group ?? null);
    pass.setBindGroup(2, this.texturesGroup);
    if (!range) return pass.drawIndexedIndirect(this.lists.latest.withRoomFor(0), INDIRECT_OFFSET);
    const { copies, indices } = this.source.instance;
    for (let [rank] = range; rank < range[1];) {
      const first = rank % copies;
      const count = Math.min(range[1] - rank, copies - first);
      pass.drawIndexed(count * indices, 1, first * indices, 0, (rank - first) / copies);
      rank += count;
    }
  }

  trim(): void {
    if (!this.lists.latest.heldBytes) return;
    this.lists.dispose();
    this.lists = this.createLists();
    this.sorter?.trim();
    this.listedFrom = undefined;
  }

  dispose(): void {
    this.lists.dispose();
    this.sorter?.dispose();
    this.mesh?.dispose();
    this.sceneCopies?.dispose();
  }

  private createLists(): DrawRing<GrowingBuffer> {
    return new DrawRing(() => new GrowingBuffer(this.owner.device, BufferUsage.indirect));
  }

  private bindBuffers(buffers: GPUBuffer[], listing: Listing): void {
    const { shared } = this.owner;
    const whole = buffers.map((buffer) => ({ buffer }));
    const drawn = shared.drawsFromTextures ? buffers.map((buffer) => listing.copyOf(buffer)) : whole;
    this.group = shared.bind(shared.drawLayout, ...drawn);
    this.listingGroup = shared.bind(shared.compactionLayout, ...whole);
    this.buffers = buffers;
  }
}
