import { glyphsOf, supplyGlyphs } from '../../../cells/glyph-demand.js';
import type { EffectPlan } from '../../../plan/plan.js';
import { glyphWidth } from '../../../cells/glyphs.js';
import type { CellBatch } from '../../../runtime/cells.js';
import type { Pixels, SpriteBatch } from '../../batches.js';
import { CELL_ASPECT } from '../../frame-cells.js';
import { drawAtlas, type Shape } from './atlas.js';
import { CellSet } from './cell-set.js';
import { readFont, STAND_IN } from './font.js';

const font = readFont();
let unifont: typeof import('./unifont.js') | undefined;

/** The first two frames are the boxes that stand in for a narrow and a wide glyph. */
const FIRST_SHAPES: readonly Shape[] = [
  { bitmap: STAND_IN, columns: 1 },
  { bitmap: STAND_IN, columns: 2 },
  ...[...font].map(([code, bitmap]): Shape => ({ bitmap, columns: glyphWidth(code) })),
];
const FIRST_ATLAS = drawAtlas(FIRST_SHAPES);

async function fetchGlyphs(codes: readonly number[]): Promise<void> {
  const lacking = codes.filter((code) => !font.has(code));
  if (lacking.length) await (unifont = await import('./unifont.js')).fetchBlocks(lacking);
}

export async function fetchWholeFont(): Promise<void> {
  await (unifont = await import('./unifont.js')).fetchAllBlocks();
}

export async function glyphsOfText(text: string): Promise<Glyphs> {
  const codes = Array.from(text, (glyph) => glyph.codePointAt(0) as number);
  await Promise.all([supplyGlyphs(fetchGlyphs), fetchGlyphs(codes)]);
  return new Glyphs(codes);
}

export async function glyphsOfEffect(plan: EffectPlan): Promise<Glyphs> {
  const codes = glyphsOf(plan);
  await fetchGlyphs(codes);
  return new Glyphs(codes);
}

type GlyphBatch = SpriteBatch & { frame: Float32Array };

export interface GlyphOptions {
  /** The camera is an ordinary one, with square units, so a glyph is as wide as high. Default: `frameCells`. */
  readonly square?: boolean;
}

/** Turns characters into ordinary sprites over one atlas, which any renderer of sprites can draw. */
export class Glyphs {
  private readonly shapes = [...FIRST_SHAPES];
  private readonly frameOf = new Map([...font.keys()].map((code, i) => [code, i + 2]));
  private drawn = FIRST_ATLAS;
  private readonly batches: GlyphBatch[] = [];
  private readonly taken = new CellSet();

  /** @internal */
  constructor(codes: readonly number[]) {
    for (const code of codes) this.include(code);
    this.redraw();
  }

  /** The texture of every batch. A glyph from outside it makes `spritesOfCells` replace it with a larger one. */
  get atlas(): Pixels {
    return this.drawn.texture;
  }

  /** The frames of every batch. */
  get frames(): Float32Array {
    return this.drawn.frames;
  }

  /**
   * One batch for each of `cells`, good until the next call. As in a terminal, a cell shows only the last
   * glyph put there, and a wide glyph takes two cells. The sprites suit either direction of y.
   */
  spritesOfCells(cells: readonly CellBatch[], options?: GlyphOptions): readonly SpriteBatch[] {
    const { batches } = this;
    for (const { glyph, count } of cells) for (let i = 0; i < count; i++) this.include(glyph[i]);
    this.redraw();
    let total = 0;
    for (let i = 0; i < cells.length; i++) {
      const { emitter, count } = cells[i];
      if (batches[i]?.emitter !== emitter || batches[i].x.length < count) {
        batches[i] = createBatch(emitter, count * 2, this.drawn);
      }
      batches[i].height.fill(options?.square ? 1 : CELL_ASPECT, 0, count);
      total += count;
    }
    batches.length = cells.length;
    this.taken.reset(total * 2);
    for (let i = cells.length - 1; i >= 0; i--) this.fill(batches[i], cells[i]);
    return batches;
  }

  private include(code: number): void {
    const bitmap = this.frameOf.has(code) ? undefined : unifont?.bitmapOf(code);
    if (bitmap) this.frameOf.set(code, this.shapes.push({ bitmap, columns: glyphWidth(code) }) - 1);
  }

  private redraw(): void {
    if (this.drawn.frames.length === this.shapes.length * 4) return;
    this.drawn = drawAtlas(this.shapes);
    this.batches.length = 0;
  }

  private fill(sprites: GlyphBatch, cells: CellBatch): void {
    let count = 0;
    for (let i = cells.count - 1; i >= 0; i--) {
      if (cells.color[i * 4 + 3] === 0) continue;
      const x = cells.x[i];
      const y = cells.y[i];
      const width = glyphWidth(cells.glyph[i]);
      const isLeftFree = this.taken.add(x, y);
      const isRightFree = width === 1 || this.taken.add(x + 1, y);
      if (!isLeftFree || !isRightFree) continue;

      sprites.x[count] = x + width / 2;
      sprites.y[count] = y + 0.5;
      sprites.width[count] = width;
      sprites.frame[count] = this.frameOf.get(cells.glyph[i]) ?? width - 1;
      for (let c = 0; c < 4; c++) sprites.color[count * 4 + c] = cells.color[i * 4 + c];
      count++;
    }
    sprites.count = count;
  }
}

function createBatch(emitter: string, capacity: number, atlas: typeof FIRST_ATLAS): GlyphBatch {
  const column = () => new Float32Array(capacity);
  return {
    emitter,
    ...atlas,
    blend: 'alpha',
    sizeUnit: 'world',
    sort: 'none',
    count: 0,
    x: column(),
    y: column(),
    z: column(),
    width: column(),
    height: column(),
    rotation: column(),
    color: new Uint8Array(capacity * 4),
    frame: column(),
  };
}
