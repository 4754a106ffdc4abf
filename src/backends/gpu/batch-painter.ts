import type { SpriteBatch } from '../../render/batches.js';
import type { Channel, Device, Drawing, Resource } from './device.js';
import { DrawRing } from './draw-ring.js';
import { sortsByDepth } from './fallback.js';
import { drawSource, type DrawSource } from '../../codegen/shaders/sprites.js';
import type { Run } from '../../render/draw-order.js';
import { batchLimit, batchWordsOf } from './limits.js';
import { figure, quote } from '../../messages/wording.js';
import { cached, idOf } from './resource-cache.js';
import { Table } from './table.js';
import { textureUploader } from './textures.js';
import { type Program, inputOf } from '../../plan/program.js';
import { OUTPUT_TYPES } from '../../plan/outputs.js';
import { type ColumnWriter, columnWriter } from '../../render/columns.js';

/** What decides the program and the textures of an emitter's batches. */
export type Style = Required<Pick<SpriteBatch, 'emitter' | 'blend' | 'sort' | 'drawing'>> &
  Pick<SpriteBatch, 'frames'>;

/** A sprite program that only reads these outputs back from the table. The other `columns` are 0. */
function programOf(names: readonly string[], columns: readonly string[]): Program {
  const instructions = names.map((name, word) => inputOf(word, OUTPUT_TYPES[name] ?? 'f32', 'span', word));
  const outputs = instructions.map((value, word) => [names[word], { type: value.type, value }]);
  const zeros = columns.map((name) => [name, { type: 'f32', value: 0 }]);
  return {
    instructions,
    outputs: { ...Object.fromEntries([...zeros, ...outputs]), alive: { type: 'bool', value: 1 } },
  };
}

/** On WebGL2, equal shaders are built once. A WebGPU program also holds its emitter's list of the living. */
function drawProgramOf(
  device: Device,
  source: DrawSource,
  keep: (resource: Resource) => void,
): Promise<Resource> {
  const make = async (keep: (resource: Resource) => void): Promise<Resource> => {
    const program = await device.createDrawProgram(source);
    keep(program);
    return program;
  };
  if (device.name === 'webgpu') return make(keep);
  const { instance } = source;
  const key = {
    ...source,
    label: undefined,
    instance: { ...instance, mesh: instance.mesh && idOf(instance.mesh) },
  };
  return cached(device, key, keep, make);
}

/** Draws one emitter whose sprites come from the CPU, by way of the same shader text as any other. */
export class BatchPainter {
  private starts = new Uint32Array();

  private constructor(
    private readonly program: Resource,
    private readonly textures: readonly Resource[],
    private readonly channel: Channel,
    /** For subsets of the instances, of which one submission may draw several. */
    private readonly subsetChannels: DrawRing<Channel>,
    private readonly table: Table,
    private readonly writers: readonly ColumnWriter[],
    private readonly vec4s: number,
    private readonly deviceSorts: boolean,
    private readonly limit: ReturnType<typeof batchLimit>,
  ) {}

  /** What it makes on the device goes to `keep`, to be freed. */
  static async create(
    device: Device,
    style: Style,
    keep: (resource: Resource) => void,
  ): Promise<BatchPainter> {
    const { programs, textures: images, data } = style.drawing;
    const key = [programs.textures, images.map(idOf), style.frames];
    const { textures, textureWords } = await cached(device, key, keep, (keep) =>
      textureUploader(device, keep)(programs.textures, images, style.frames),
    );
    const names = batchWordsOf(programs);
    const vec4s = Math.ceil(names.length / 4);
    const source = await drawSource(device.dialect, {
      label: `drawing of ${style.emitter}`,
      program: programOf(names, programs.columns),
      blend: style.blend,
      sort: style.sort,
      programs,
      textureWords,
      points: 1,
      mesh: style.drawing.mesh,
      vec4s,
    });
    const [program, channel] = [await drawProgramOf(device, source, keep), device.createChannel()];
    const subsetChannels = new DrawRing(() => device.createChannel());
    [channel, subsetChannels].forEach(keep);
    return new BatchPainter(
      program,
      textures,
      channel,
      subsetChannels,
      new Table(data),
      programs.columns.filter((name) => names.includes(name)).map(columnWriter),
      vec4s,
      sortsByDepth(device) && style.sort === 'depth',
      batchLimit(device, programs, data),
    );
  }

  /** Uploads the sprites of one batch, and gives a drawing for each of its runs. A subset gives the world's time. */
  drawingsOf(runs: readonly Run[], eye: Float32Array, subsetTime?: number): Drawing[] {
    const [{ batch }] = runs;
    const { table, vec4s, program, textures } = this;
    const channel = subsetTime === undefined ? this.channel : this.subsetChannels.advance(subsetTime);
    const { count } = batch;
    const { sprites, name } = this.limit;
    if (count > sprites)
      throw new RangeError(
        `${quote(batch.emitter)} has ${figure(count)} sprites, but this device draws ${figure(sprites)} from the CPU, by its limit of ${name}`,
      );
    table.restart();
    const address = table.reserve(count * vec4s);
    if (this.starts.length < count) this.starts = new Uint32Array(count * 2);
    const { starts } = this;
    // A device that sorts keeps an order for each camera of a submission, while they all share the table.
    const order = this.deviceSorts ? undefined : runs[0].order;
    for (let rank = 0; rank < count; rank++)
      starts[order ? order[rank] : rank] = (address + rank * vec4s) * 4;

    const { writers } = this;
    const { joins } = batch;
    for (let word = 0; word < writers.length; word++) writers[word](batch, table.floats, starts, word, eye);
    for (let i = 0, link = 0; joins && i < count; link += joins[i++] ? 0 : 1)
      table.integers[starts[i] + writers.length] = link;
    const drawingOf = (start: number, end: number): Drawing => {
      const list = table.beginList();
      table.addEntry(list, end - start, 0, 0, 0, address + start * vec4s);
      return { program, textures, channel, list, store: undefined };
    };
    const whole = drawingOf(0, count);
    const partOf = ({ start, end }: Run): Drawing =>
      this.deviceSorts ? { ...whole, range: [start, end] } : drawingOf(start, end);
    const drawings = runs.length > 1 ? runs.map(partOf) : [whole];
    channel.submit(table, []);
    return drawings;
  }
}
