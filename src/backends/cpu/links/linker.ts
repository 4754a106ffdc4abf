import { figure, quote } from '../../../messages/wording.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { APEX_COLUMNS, LINK_COLUMNS, MAX_LINKS } from '../../../plan/links.js';
import type { EffectPlan } from '../../../plan/plan.js';
import { numbered } from '../../../plan/program.js';
import type { SpriteBatch, Vectors } from '../../../render/batches.js';
import type { CpuInstanceStorage } from '../instance-storage.js';
import { drawnAttributesOf, linkBatchOf, type LinkBatch } from './link-batch.js';
import { PairSearch, POINT_WORDS } from './pair-search.js';
import { TriangleSearch } from './triangle-search.js';
import { AXES } from '../output/sprite-batch.js';

const COLOR = numbered(LINK_COLUMNS.color, 4);
const FILL = numbered(LINK_COLUMNS.fill, 4);
const APEX = numbered(APEX_COLUMNS, 3);
const TO_POINT = numbered(LINK_COLUMNS.toPoint, 3);
/** A batch that a clump has made larger than this is let go when it is mostly idle. */
const ALWAYS_KEPT = 65_536;

type Columns = NonNullable<SpriteBatch['attributes']>;

function copy(from: Float32Array, to: Float32Array, sources: Int32Array, count: number): void {
  for (let i = 0; i < count; i++) to[i] = from[sources[i]];
}

/** Turns the dots of an emitter that draws `links` into a batch of its triangles, its links and then its dots. */
export class Linker {
  /** The instances are parts of one, as the copies in a baked loop are. */
  joinsInstances = false;
  private readonly search = new PairSearch(MAX_LINKS);
  private readonly triangles = new TriangleSearch(MAX_LINKS);
  private batch: LinkBatch | undefined;
  private attributes: readonly string[] = [];
  /** For each sprite, the particle that it starts at. For each link, the one that it ends at, or the same again. */
  private starts = new Int32Array();
  private ends = new Int32Array();

  constructor(private readonly emitter: number) {}

  /** `dots` has just been written from these instances. */
  link(dots: SpriteBatch, storages: readonly CpuInstanceStorage[]): SpriteBatch {
    const { search } = this;
    const columns = dots.attributes as Columns;
    search.clear(dots.count);
    for (let i = 0, first = 0; i < storages.length; i++) {
      const chain = storages[i].chains[this.emitter];
      if (!chain.count) continue;
      this.gather(dots, first, first + chain.living, storages[i].instance.uniforms);
      if (!this.joinsInstances) search.search(first, first + chain.living);
      first += chain.living;
    }
    if (this.joinsInstances) search.search(0, dots.count);
    const triangles =
      columns[FILL[0]] && search.count <= MAX_LINKS ? this.triangles.search(search, dots.count) : 0;
    if (search.count + triangles > MAX_LINKS)
      throw new RangeError(
        `the ${figure(dots.count)} particles of ${quote(dots.emitter)} have more links${triangles ? ' and triangles' : ''} between them than the limit of ${figure(MAX_LINKS)}; lower "draw.distance", or spread them out`,
      );

    const batch = this.batchFor(dots, triangles + search.count + 2 * dots.count);
    batch.triangles = triangles;
    this.joinPairs(batch);
    batch.links = triangles + search.count;
    if (columns[LINK_COLUMNS.reach]) this.joinPoint(batch, columns, dots.count);
    this.paintLinks(batch, dots, columns);
    this.addDots(batch, dots);
    for (let i = 0; i < triangles; i++) this.starts[i] = this.triangles.corners[3 * i];
    this.copyStarts(batch, dots, columns);
    if (triangles) this.fillTriangles(batch, columns);
    return batch;
  }

  /** Hands the search one instance's particles. Measured from its anchor, they fit 32 bits. */
  private gather(dots: SpriteBatch, first: number, end: number, uniforms: Float64Array): void {
    const { points } = this.search;
    for (let axis = 0; axis < 3; axis++) {
      const values = dots[AXES[axis]];
      const rests = dots.remainder?.[AXES[axis]];
      const anchor = uniforms[UNIFORMS.anchor + axis];
      if (rests)
        for (let i = first; i < end; i++) points[i * POINT_WORDS + axis] = values[i] - anchor + rests[i];
      else for (let i = first; i < end; i++) points[i * POINT_WORDS + axis] = values[i];
    }
    const distances = (dots.attributes as Columns)[LINK_COLUMNS.distance];
    for (let i = first; i < end; i++) points[i * POINT_WORDS + 3] = distances[i];
  }

  private batchFor(dots: SpriteBatch, needed: number): LinkBatch {
    const { batch } = this;
    const room = this.starts.length;
    const fits = needed <= room && room < Math.max(ALWAYS_KEPT, 16 * needed);
    if (batch && fits && !batch.remainder === !dots.remainder && batch.drawing === dots.drawing) return batch;
    this.starts = new Int32Array(Math.ceil(needed * 1.25));
    this.ends = new Int32Array(this.starts.length);
    this.attributes = drawnAttributesOf(dots);
    return (this.batch = linkBatchOf(dots, this.starts.length));
  }

  /** Each link starts at the older particle, so its texture never turns round. Its fade is left in `brightness`. */
  private joinPairs({ direction: { x, y, z }, brightness: fades, triangles }: LinkBatch): void {
    const { starts, ends } = this;
    const { points, pairs, count } = this.search;
    for (let pair = 0, link = triangles; pair < count; pair++, link++) {
      const one = pairs[2 * pair];
      const gap = pairs[2 * pair + 1] - one;
      const start = (starts[link] = one + (gap & (gap >> 31))) * POINT_WORDS;
      const end = (ends[link] = one + (gap & ~(gap >> 31))) * POINT_WORDS;
      const dx = points[end] - points[start];
      const dy = points[end + 1] - points[start + 1];
      const dz = points[end + 2] - points[start + 2];
      x[link] = dx;
      y[link] = dy;
      z[link] = dz;
      fades[link] = 1 - Math.sqrt(dx * dx + dy * dy + dz * dz) / Math.min(points[start + 3], points[end + 3]);
    }
  }

  private joinPoint(batch: LinkBatch, columns: Columns, count: number): void {
    const { direction, brightness: fades } = batch;
    const x = columns[TO_POINT[0]];
    const y = columns[TO_POINT[1]];
    const z = columns[TO_POINT[2]];
    const reach = columns[LINK_COLUMNS.reach];
    for (let i = 0; i < count; i++) {
      const length = Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
      if (!(length < reach[i])) continue;
      const link = batch.links++;
      this.starts[link] = this.ends[link] = i;
      direction.x[link] = x[i];
      direction.y[link] = y[i];
      direction.z[link] = z[i];
      fades[link] = 1 - length / reach[i];
    }
  }

  /** The mean of both ends, but the lower alpha, so that a particle takes its links along as it fades in or out. */
  private paintLinks(batch: LinkBatch, { height: widths }: SpriteBatch, columns: Columns): void {
    const { starts, ends } = this;
    const { links, width, color, brightness } = batch;
    const reds = columns[COLOR[0]];
    const greens = columns[COLOR[1]];
    const blues = columns[COLOR[2]];
    const alphas = columns[COLOR[3]];
    for (let link = batch.triangles; link < links; link++) {
      const a = starts[link];
      const b = ends[link];
      const red = (reds[a] + reds[b]) * 0.5;
      const green = (greens[a] + greens[b]) * 0.5;
      const blue = (blues[a] + blues[b]) * 0.5;
      const alpha = alphas[a] < alphas[b] ? alphas[a] : alphas[b];
      const peak = red > 1 || green > 1 || blue > 1 ? Math.max(red, green, blue) : 1;
      const toByte = 255 / peak;
      color[4 * link] = red > 0 ? red * toByte + 0.5 : 0;
      color[4 * link + 1] = green > 0 ? green * toByte + 0.5 : 0;
      color[4 * link + 2] = blue > 0 ? blue * toByte + 0.5 : 0;
      color[4 * link + 3] = alpha > 0 ? (alpha < 1 ? alpha : 1) * brightness[link] * 255 + 0.5 : 0;
      brightness[link] = peak;
      width[link] = (widths[a] + widths[b]) * 0.5;
    }
  }

  /** The mean of the corners' colours with their lowest alpha. It fades as its faintest side does, so none pops up. */
  private fillTriangles(batch: LinkBatch, columns: Columns): void {
    const { corners, fades } = this.triangles;
    const { points } = this.search;
    const { triangles, direction, attributes, width, color, brightness } = batch;
    for (let axis = 0; axis < 3; axis++) {
      const second = direction[AXES[axis]];
      const third = attributes[APEX[axis]];
      for (let i = 0; i < triangles; i++) {
        const first = points[corners[3 * i] * POINT_WORDS + axis];
        second[i] = points[corners[3 * i + 1] * POINT_WORDS + axis] - first;
        third[i] = points[corners[3 * i + 2] * POINT_WORDS + axis] - first;
      }
    }
    const reds = columns[FILL[0]];
    const greens = columns[FILL[1]];
    const blues = columns[FILL[2]];
    const alphas = columns[FILL[3]];
    for (let i = 0; i < triangles; i++) {
      const a = corners[3 * i];
      const b = corners[3 * i + 1];
      const c = corners[3 * i + 2];
      const red = Math.max(0, reds[a] + reds[b] + reds[c]) / 3;
      const green = Math.max(0, greens[a] + greens[b] + greens[c]) / 3;
      const blue = Math.max(0, blues[a] + blues[b] + blues[c]) / 3;
      const alpha = Math.max(0, Math.min(1, alphas[a], alphas[b], alphas[c]));
      const peak = (brightness[i] = Math.max(1, red, green, blue));
      color[4 * i] = (255 * red) / peak + 0.5;
      color[4 * i + 1] = (255 * green) / peak + 0.5;
      color[4 * i + 2] = (255 * blue) / peak + 0.5;
      color[4 * i + 3] = 255 * alpha * fades[i] + 0.5;
      width[i] = 0;
    }
  }

  private addDots(batch: LinkBatch, dots: SpriteBatch): void {
    const { starts } = this;
    const { links, width, color, brightness, direction } = batch;
    const count = (batch.count = links + dots.count);
    for (let i = 0; i < dots.count; i++) {
      starts[links + i] = i;
      width[links + i] = dots.width[i];
      brightness[links + i] = dots.brightness ? dots.brightness[i] : 1;
    }
    for (let byte = 0; byte < 4 * dots.count; byte++) color[4 * links + byte] = dots.color[byte];
    for (let axis = 0; axis < 3; axis++) direction[AXES[axis]].fill(0, links, count);
  }

  /** Gives each sprite the place and the material's values of the particle that it starts at. */
  private copyStarts(batch: LinkBatch, dots: SpriteBatch, columns: Columns): void {
    const { starts, attributes } = this;
    const { count } = batch;
    for (let axis = 0; axis < 3; axis++) {
      const name = AXES[axis];
      copy(dots[name], batch[name], starts, count);
      if (dots.remainder) copy(dots.remainder[name], (batch.remainder as Vectors)[name], starts, count);
    }
    for (let i = 0; i < attributes.length; i++)
      copy(columns[attributes[i]], batch.attributes[attributes[i]], starts, count);
  }
}

/** One for each emitter that draws links. */
export const linkersOf = ({ emitters }: EffectPlan): (Linker | undefined)[] =>
  emitters.map(({ draw }, emitter) => (draw?.type === 'links' ? new Linker(emitter) : undefined));
