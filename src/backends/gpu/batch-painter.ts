import { Graph, Stage } from '../../ir/graph.js';
import { createProgram, type Output } from '../../ir/program.js';
import type { SpriteBatch } from '../../runtime/sprites.js';
import type { Channel, Device, Drawing, Resource } from './device.js';
import { mipmapsOf } from './mipmaps.js';
import { drawSource } from './shaders/sprites.js';
import { Table } from './table.js';

// prettier-ignore
const FIELDS = [
  'position0', 'position1', 'position2', 'rotation', 'color0', 'color1', 'color2', 'color3',
  'rect0', 'rect1', 'rect2', 'rect3', 'size0', 'size1',
];
const QUADS = Math.ceil(FIELDS.length / 4);
const WHOLE_TEXTURE = [0, 0, 1, 1];

/** What decides a batch's program and texture. */
export type Style = Pick<SpriteBatch, 'emitter' | 'blend' | 'sizeUnit' | 'texture'>;

/** Draws one emitter whose sprites come from the CPU, by way of the same shader text as any other. */
export class BatchPainter implements Resource {
  private readonly table = new Table();
  private readonly order: number[] = [];

  private constructor(
    private readonly program: Resource,
    private readonly texture: Resource,
    private readonly channel: Channel,
  ) {}

  static async create(device: Device, style: Style): Promise<BatchPainter> {
    const graph = new Graph();
    const fields = FIELDS.map((name, slot) => [
      name,
      { type: 'f32', value: graph.input('f32', 'span', slot, Stage.particle) },
    ]);
    const outputs: Record<string, Output> = {
      ...Object.fromEntries(fields),
      alive: { type: 'bool', value: 1 },
    };
    const source = drawSource(device.dialect, {
      label: `drawing of ${style.emitter}`,
      program: createProgram(outputs),
      draw: style,
      quads: QUADS,
    });
    const program = await device.createDrawProgram(source);
    return new BatchPainter(program, device.createTexture(mipmapsOf(style.texture)), device.createChannel());
  }

  /** Uploads the sprites. `view` is the camera's, for a batch that is sorted by depth. */
  drawingOf(batch: SpriteBatch, view: ArrayLike<number>): Drawing {
    const { table, order, program, texture, channel } = this;
    const { count, x, y, z, color, frames = WHOLE_TEXTURE, frame } = batch;
    order.length = count;
    for (let i = 0; i < count; i++) order[i] = i;
    const depthOf = (i: number): number => view[2] * x[i] + view[6] * y[i] + view[10] * z[i];
    if (batch.sort === 'depth') order.sort((a, b) => depthOf(a) - depthOf(b));

    table.restart();
    const address = table.reserve(count * QUADS);
    const { floats } = table;
    for (let n = 0, at = address * 4; n < count; n++, at += QUADS * 4) {
      const i = order[n];
      const rect = Math.min(Math.max(0, Math.floor(frame?.[i] ?? 0)) * 4, frames.length - 4);
      floats[at] = x[i];
      floats[at + 1] = y[i];
      floats[at + 2] = z[i];
      floats[at + 3] = batch.rotation[i];
      for (let k = 0; k < 4; k++) {
        floats[at + 4 + k] = color[i * 4 + k] / 255;
        floats[at + 8 + k] = frames[rect + k];
      }
      floats[at + 12] = batch.width[i];
      floats[at + 13] = batch.height[i];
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
