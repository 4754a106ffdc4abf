// Triangle set-up: from the vertex program's results to lists of clipped triangles for a pipeline.
import { CORNER, SCENE_WORDS, SUBPIXELS, type DrawPrograms } from '../../plan/draw.js';
import type { Run } from '../../codegen/spans/schedule.js';
import type { Mesh } from '../batches.js';
import type { Geometry } from './job.js';
import { CHUNK, JOB, SCENE, TARGET, TRIANGLE_BYTES, TRIANGLES, VERTEX } from './layout.js';
import type { Workspace } from './workspace.js';

/** The vertices that are worked out together, unless one mesh has more. */
const VERTICES_AT_ONCE = 512;
/** Room for those that clipping makes, and the most that it makes of one triangle. */
const SPARE_VERTICES = 64;
const MOST_NEW_VERTICES = 16;
/** Within the guard band, a float holds a snapped place exactly. */
const GUARD_PIXELS = 16384;
/** The near and the far plane, and then the four sides of the guard band. */
const CLIP_PLANES = 6;
const UNDRAWN = 1 << CLIP_PLANES;

const vertexCountOf = ({ vertices }: Mesh): number => Math.floor(vertices.length / CORNER.words);
const capacityOf = (mesh: Mesh): number => Math.max(VERTICES_AT_ONCE, vertexCountOf(mesh));

/** Draws quads, strips and meshes as triangles. */
export class Triangles {
  protected geometry!: Geometry;
  protected floats!: Float32Array;
  protected integers!: Int32Array;
  /** In words: the first vertex, the length of a row of them, and the table of sources. */
  protected vertices = 0;
  protected pitch = 0;
  protected sources = 0;
  /** The planes that each vertex lies outside. */
  private outside = new Uint8Array(0);
  private spare = 0;
  private queued = 0;

  constructor(private readonly workspace: Workspace) {}

  /** Makes room for a mesh. Drawing allocates nothing, so call it first. */
  reserve(mesh: Mesh, { varyings, flats }: DrawPrograms): void {
    const pitch = capacityOf(mesh) + SPARE_VERTICES + 4;
    this.vertices = this.workspace.room('vertices', pitch * (VERTEX.passed + varyings + flats) * 4) / 4;
    this.sources = this.workspace.room('sources', pitch * 8) / 4;
    if (this.outside.length < pitch) this.outside = new Uint8Array(pitch);
  }

  /** Draws the mesh for each sprite from `start` up to `end`. A strip's is the segment to the next sprite, if joined. */
  draw(geometry: Geometry, start: number, end: number): void {
    const { job, mesh, programs, corners, sprites, spriteBytes } = (this.geometry = geometry);
    const floats = (this.floats = this.workspace.floats);
    const integers = (this.integers = this.workspace.integers);
    const [each, capacity] = [vertexCountOf(mesh), capacityOf(mesh)];
    this.pitch = capacity + SPARE_VERTICES + 4;
    integers[(job + JOB.sources) / 4] = this.sources * 4;
    integers[(job + JOB.vertices) / 4] = this.vertices * 4;
    integers[(job + JOB.vertexPitch) / 4] = this.pitch * 4;
    const toOtherEnd = programs.primitive === 'strip' ? spriteBytes : 0;

    let count = 0;
    for (let i = start; i < end; i++) {
      const sprite = sprites + i * spriteBytes;
      const strand = (sprite + spriteBytes - 4) >>> 2;
      if (toOtherEnd && floats[strand] !== floats[strand + (spriteBytes >> 2)]) continue;
      if (count + each > capacity) {
        this.assemble(count);
        count = 0;
      }
      for (let corner = 0, at = this.sources + count * 2; corner < each; corner++) {
        integers[at++] = corner < 2 ? sprite : sprite + toOtherEnd;
        integers[at++] = corners + corner * CORNER.words * 4;
      }
      count += each;
    }
    if (count) this.assemble(count);
  }

  protected assemble(count: number): void {
    const { job, pipeline, mesh } = this.geometry;
    const { outside } = this;
    const { indices } = mesh;
    (pipeline.vertex as Run)(job, 0, count);
    for (let vertex = 0; vertex < count; vertex++) this.project(vertex);
    this.spare = 0;
    for (let first = 0, each = vertexCountOf(mesh); first < count; first += each) {
      for (let i = 0; i + 2 < indices.length; i += 3) {
        if (indices[i] >= each || indices[i + 1] >= each || indices[i + 2] >= each) continue;
        const a = first + indices[i];
        const b = first + indices[i + 1];
        const c = first + indices[i + 2];
        const planes = outside[a] | outside[b] | outside[c];
        if (planes === 0) this.enqueue(a, b, c);
        else if (planes < UNDRAWN && !(outside[a] & outside[b] & outside[c])) this.clip([a, b, c]);
      }
    }
    this.flush();
  }

  /** Finds a vertex's place in pixels, and the planes that it lies outside. */
  private project(vertex: number): void {
    const { floats, pitch } = this;
    const at = this.vertices + vertex;
    const x = floats[at + VERTEX.clip * pitch];
    const y = floats[at + (VERTEX.clip + 1) * pitch];
    const z = floats[at + (VERTEX.clip + 2) * pitch];
    const w = floats[at + (VERTEX.clip + 3) * pitch];
    const across = ((x / w + 1) * floats[SCENE / 4 + SCENE_WORDS.viewport]) / 2;
    const down = ((1 - y / w) * floats[SCENE / 4 + SCENE_WORDS.viewport + 1]) / 2;
    floats[at + VERTEX.screen * pitch] = Math.floor(across * SUBPIXELS + 0.5) / SUBPIXELS;
    floats[at + (VERTEX.screen + 1) * pitch] = Math.floor(down * SUBPIXELS + 0.5) / SUBPIXELS;

    let planes = this.integers[at + VERTEX.visible * pitch] && Number.isFinite(x + y + z + w) ? 0 : UNDRAWN;
    if (!(Math.abs(z) <= w && Math.abs(across) + Math.abs(down) < GUARD_PIXELS))
      for (let plane = 0; plane < CLIP_PLANES; plane++)
        if (this.distance(vertex, plane) < 0) planes |= 1 << plane;
    this.outside[vertex] = planes;
  }

  /** Negative outside. */
  private distance(vertex: number, plane: number): number {
    const { floats, pitch } = this;
    const at = this.vertices + vertex + VERTEX.clip * pitch;
    const axis = (2 + (plane >> 1)) % 3;
    const reach = axis === 2 ? 1 : (2 * GUARD_PIXELS) / floats[SCENE / 4 + SCENE_WORDS.viewport + axis];
    return floats[at + 3 * pitch] * reach + floats[at + axis * pitch] * (plane & 1 ? -1 : 1);
  }

  private clip(corners: number[]): void {
    if (this.spare + MOST_NEW_VERTICES > SPARE_VERTICES) {
      this.flush();
      this.spare = 0;
    }
    const last = this.spare + MOST_NEW_VERTICES;
    let polygon = corners;
    for (let plane = 0; plane < CLIP_PLANES; plane++) {
      const kept: number[] = [];
      for (let i = 0; i < polygon.length; i++) {
        const [from, to] = [polygon[i], polygon[(i + 1) % polygon.length]];
        const [here, there] = [this.distance(from, plane), this.distance(to, plane)];
        if (here >= 0) kept.push(from);
        if (here >= 0 === there >= 0 || this.spare === last) continue;
        // Always from the inside, so that two triangles cut a shared edge at the same point.
        kept.push(
          here >= 0 ? this.cut(from, to, here / (here - there)) : this.cut(to, from, there / (there - here)),
        );
      }
      polygon = kept;
    }
    for (let i = 2; i < polygon.length; i++) this.enqueue(polygon[0], polygon[i - 1], polygon[i]);
  }

  private cut(from: number, to: number, share: number): number {
    const { floats, pitch } = this;
    const { mesh, programs } = this.geometry;
    const vertex = capacityOf(mesh) + this.spare++;
    for (let row = VERTEX.clip; row < VERTEX.passed + programs.varyings + programs.flats; row++) {
      const at = this.vertices + row * pitch;
      const [a, b] = [floats[at + from], floats[at + to]];
      floats[at + vertex] = a === b ? a : a + (b - a) * share;
    }
    this.project(vertex);
    return vertex;
  }

  private enqueue(a: number, b: number, c: number): void {
    const { floats, integers, vertices } = this;
    const xs = vertices + VERTEX.screen * this.pitch;
    const ys = xs + this.pitch;
    if (floats[ys + b] < floats[ys + a]) return this.enqueue(b, a, c);
    if (floats[ys + c] < floats[ys + b]) return this.enqueue(a, c, b);
    const top = floats[ys + a];
    const bottom = floats[ys + c];
    const left = floats[xs + a];
    const area = (floats[xs + b] - left) * (bottom - top) - (floats[xs + c] - left) * (floats[ys + b] - top);
    const firstRow = Math.max(Math.ceil(top - 0.5), floats[TARGET.top / 4]);
    if (!(Math.abs(area) > 0 && firstRow + 0.5 < Math.min(bottom, floats[TARGET.bottom / 4]))) return;
    const at = (TRIANGLES + this.queued * TRIANGLE_BYTES) >> 2;
    integers[at] = (vertices + a) * 4;
    integers[at + 1] = (vertices + b) * 4;
    integers[at + 2] = (vertices + c) * 4;
    if (++this.queued === CHUNK) this.flush();
  }

  private flush(): void {
    const { job, pipeline } = this.geometry;
    const count = this.queued;
    if (count === 0) return;
    this.queued = 0;
    pipeline.setUp(job, 0, count);
    pipeline.fill(job, 0, count);
  }
}
