import type { SpriteBatch } from '../../render/batches.js';
import { fieldsOf, programOf, type Field, type Style } from './batch-fields.js';
import type { Channel, Device, Drawing, Resource } from './device.js';
import { sortsByDepth } from './fallback.js';
import { mipmapsOf } from '../../render/mipmaps.js';
import { drawSource } from '../../codegen/shaders/sprites.js';
import { Table } from './table.js';

/** The sprites' numbers, farthest first. Ties keep their order. */
function byDepth({ count, x, y, z }: SpriteBatch, view: ArrayLike<number>): number[] {
  const depths = Array.from({ length: count }, (_, i) => view[2] * x[i] + view[6] * y[i] + view[10] * z[i]);
  return [...depths.keys()].sort((a, b) => depths[a] - depths[b]);
}

/** Draws one emitter whose sprites come from the CPU, by way of the same shader text as any other. */
export class BatchPainter implements Resource {
  private readonly table = new Table();
  private starts = new Uint32Array();

  private constructor(
    private readonly program: Resource,
    private readonly texture: Resource,
    private readonly channel: Channel,
    private readonly fields: readonly Field[],
    private readonly vec4s: number,
    private readonly sortsHere: boolean,
  ) {}

  static async create(device: Device, style: Style): Promise<BatchPainter> {
    const fields = fieldsOf(style);
    const names = fields.flatMap(({ names }) => names);
    const vec4s = Math.ceil(names.length / 4);
    const source = await drawSource(device.dialect, {
      label: `drawing of ${style.emitter}`,
      program: programOf(names),
      outputs: [...names, 'alive'],
      draw: { ...style, type: style.type === 'trail' ? 'ribbon' : style.type, points: 1 },
      vec4s,
    });
    return new BatchPainter(
      await device.createDrawProgram(source),
      device.createTexture(mipmapsOf(style.texture)),
      device.createChannel(),
      fields,
      vec4s,
      style.sort === 'depth' && !sortsByDepth(device),
    );
  }

  /** Uploads the sprites. `view` is the camera's, for a batch that is sorted by depth. */
  drawingOf(batch: SpriteBatch, view: ArrayLike<number>): Drawing {
    const { table, vec4s, program, texture, channel } = this;
    const { count } = batch;
    table.restart();
    const address = table.reserve(count * vec4s);
    if (this.starts.length < count) this.starts = new Uint32Array(count * 2);
    const { starts } = this;
    const order = this.sortsHere ? byDepth(batch, view) : undefined;
    for (let rank = 0; rank < count; rank++)
      starts[order ? order[rank] : rank] = (address + rank * vec4s) * 4;

    let offset = 0;
    for (const { names, write } of this.fields) {
      write({ batch, table, starts }, offset);
      offset += names.length;
    }
    const list = table.beginList();
    table.addEntry(list, count, 0, 0, 0, address);
    channel.submit(table, []);
    return { program, texture, channel, list, store: undefined };
  }

  dispose(): void {
    for (const resource of [this.program, this.texture, this.channel]) resource.dispose();
  }
}
