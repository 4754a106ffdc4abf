import { glyphWidth } from '../../../cells/glyphs.js';
import type { CellBatch } from '../../../runtime/cells.js';
import type { SpriteBatch } from '../../batches.js';
import { CELL_ASPECT } from '../frame-cells.js';
import { drawAtlas, type Shape } from './atlas.js';
import { CellSet } from './cell-set.js';
import { readFont, STAND_IN } from './font.js';

const font = readFont();
const shapes = [...font].map(([code, bitmap]): Shape => ({ bitmap, columns: glyphWidth(code) }));
const atlas = drawAtlas([...shapes, { bitmap: STAND_IN, columns: 1 }, { bitmap: STAND_IN, columns: 2 }]);
const frameOf = new Map([...font.keys()].map((code, i) => [code, i]));
const standInFrame = (columns: number) => shapes.length + columns - 1;

type GlyphBatch = SpriteBatch & { frame: Float32Array };

export interface GlyphOptions {
  /** The camera is an ordinary one, with square units, so a glyph is as wide as high. Default: `frameCells`. */
  readonly square?: boolean;
}

/** Turns characters into ordinary sprites over one atlas, which any renderer of sprites can draw. */
export class Glyphs {
  /** The texture of every batch. */
  readonly atlas = atlas.texture;
  private readonly batches: GlyphBatch[] = [];
  private readonly taken = new CellSet();

  /**
   * One batch for each of `cells`, good until the next call. As in a terminal, a cell shows only the last
   * glyph put there, and a wide glyph takes two cells. The sprites suit either direction of y.
   */
  spritesOfCells(cells: readonly CellBatch[], options?: GlyphOptions): readonly SpriteBatch[] {
    const { batches } = this;
    let total = 0;
    for (let i = 0; i < cells.length; i++) {
      const { emitter, count } = cells[i];
      if (batches[i]?.emitter !== emitter || batches[i].x.length < count) {
        batches[i] = createBatch(emitter, count * 2);
      }
      batches[i].height.fill(options?.square ? 1 : CELL_ASPECT, 0, count);
      total += count;
    }
    batches.length = cells.length;
    this.taken.reset(total * 2);
    for (let i = cells.length - 1; i >= 0; i--) this.fill(batches[i], cells[i]);
    return batches;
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
      sprites.frame[count] = frameOf.get(cells.glyph[i]) ?? standInFrame(width);
      for (let c = 0; c < 4; c++) sprites.color[count * 4 + c] = cells.color[i * 4 + c];
      count++;
    }
    sprites.count = count;
  }
}

function createBatch(emitter: string, capacity: number): GlyphBatch {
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
