import type { TextureBinding } from '../../plan/draw.js';
import type { Pixels } from '../batches.js';
import { asPremultiplied } from '../texture.js';
import type { Sampling } from './kernels/sample.js';
import { LEVEL, TEXTURE } from './layout.js';
import { textureRows, type Rows, type TextureRows } from './texture-levels.js';
import type { Workspace } from './workspace.js';

/** A program that makes new frames for every picture must not fill the memory with their mipmaps. */
const MOST_VARIANTS = 64;

function paletteOf({ data, premultiplied }: Pixels): Sampling['palette'] {
  let isWhite = !premultiplied;
  const bytes = premultiplied ?? data;
  for (let i = 0; i < bytes.length; i += 4) {
    if (bytes[i + 3] === 0 && !premultiplied) continue;
    if (bytes[i] !== bytes[i + 1] || bytes[i] !== bytes[i + 2]) return 'color';
    isWhite &&= bytes[i] === 255;
  }
  return isWhite ? 'white' : 'grey';
}

const isSame = (a: Float32Array | undefined, b: Float32Array | undefined): boolean =>
  a && b ? a.length === b.length && a.every((value, i) => value === b[i]) : a === b;

const variants = new WeakMap<Pixels, StoredTexture[]>();

/** A texture as the kernels read it. A level is copied to the workspace when a pixel first needs it. */
export class StoredTexture {
  readonly sampling: Sampling;
  private readonly rows: TextureRows;
  private generation = -1;
  private address = 0;
  private bytes = 0;

  private constructor(
    pixels: Pixels,
    private readonly binding: TextureBinding,
    private readonly frames: Float32Array | undefined,
  ) {
    const image = binding.premultiplied ? { ...asPremultiplied(pixels), filter: pixels.filter } : pixels;
    const { repeats, filter } = (this.rows = textureRows(image, binding, frames));
    this.sampling = { repeats, filter, palette: paletteOf(image) };
  }

  static of(pixels: Pixels, binding: TextureBinding, frames: Float32Array | undefined): StoredTexture {
    let known = variants.get(pixels);
    if (!known) variants.set(pixels, (known = []));
    for (const texture of known) {
      const { repeats, filter, premultiplied } = texture.binding;
      const isAlike =
        repeats === binding.repeats && filter === binding.filter && !premultiplied === !binding.premultiplied;
      if (isAlike && isSame(texture.frames, frames)) return texture;
    }
    known.unshift(new StoredTexture(pixels, binding, frames?.slice()));
    known.length = Math.min(known.length, MOST_VARIANTS);
    return known[0];
  }

  addressIn(workspace: Workspace): number {
    if (this.generation !== workspace.generation) this.reserve(workspace);
    workspace.use(this.bytes);
    return this.address;
  }

  /** Memory that is never written costs nothing, so every level has its room from the start. */
  private reserve(workspace: Workspace): void {
    const { levels, words } = this.rows;
    const starts = [TEXTURE.levels + levels.length * LEVEL.bytes];
    levels.forEach(({ width, height }, i) => starts.push(starts[i] + (width + 2) * (height + 2) * 4));
    this.bytes = starts[levels.length];
    const address = (this.address = workspace.allocate(this.bytes));
    this.generation = workspace.generation;
    workspace.floats.set(words, address / 4);
    // The workspace must not keep an image alive.
    const self = new WeakRef(this);
    levels.forEach(({ width, height }, i) => {
      const entry = address + TEXTURE.levels + i * LEVEL.bytes;
      workspace.floats.set([width, height], (entry + LEVEL.width) / 4);
      workspace.integers.set([(width + 2) * 4, 0], (entry + LEVEL.pitch) / 4);
      workspace.answers.set(entry, StoredTexture.loader(workspace, self, i, entry, address + starts[i]));
    });
  }

  private static loader(
    workspace: Workspace,
    self: WeakRef<StoredTexture>,
    level: number,
    entry: number,
    address: number,
  ): () => number {
    return () => {
      const { integers } = workspace;
      const { rows, sampling } = self.deref() as StoredTexture;
      if (!integers[(entry + LEVEL.texels) / 4])
        writeLevel(rows.levels[level], sampling, integers.subarray(address / 4));
      return (integers[(entry + LEVEL.texels) / 4] = address);
    };
  }
}

/** The border repeats the edge or the far side, so that the four texels round any point lie together. */
function writeLevel(level: Rows, { repeats, palette }: Sampling, words: Int32Array): void {
  const { width, height } = level;
  const pitch = width + 2;
  const bytes = new Uint8Array(words.buffer, words.byteOffset);
  for (let y = 0, at = pitch; y < height; y++, at += pitch) {
    bytes.set(level.row(y), (at + 1) * 4);
    words[at] = words[at + (repeats ? width : 1)];
    words[at + width + 1] = words[at + (repeats ? 1 : width)];
  }
  const copyRow = (to: number, from: number): unknown =>
    words.copyWithin(to * pitch, from * pitch, (from + 1) * pitch);
  copyRow(0, repeats ? height : 1);
  copyRow(height + 1, repeats ? 1 : height);
  if (palette !== 'white') return;
  for (let i = 0; i < (height + 1) * pitch - 1; i++) {
    words[i] =
      (words[i] & 0xff) |
      (words[i + 1] & 0xff00) |
      (words[i + pitch] & 0xff0000) |
      (words[i + pitch + 1] & 0xff000000);
  }
}
