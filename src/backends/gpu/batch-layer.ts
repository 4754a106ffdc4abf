import type { EffectPlan } from '../../plan/plan.js';
import type { CellBatch } from '../../runtime/cells.js';
import type { Effect } from '../../runtime/effect.js';
import type { Pixels, SpriteBatch } from '../../render/batches.js';
import { BatchPainter, type Style } from './batch-painter.js';
import type { Device, Drawing, Resource } from './device.js';

/** Turns characters into sprites over an atlas. */
export interface GlyphSource {
  readonly atlas: Pixels;
  spritesOfCells(cells: readonly CellBatch[], options?: { square?: boolean }): readonly SpriteBatch[];
}

/** Draws the emitters of one effect that run on the CPU: cell emitters, and those that have fallen back. */
export class BatchLayer implements Resource {
  private readonly sprites: SpriteBatch[] = [];
  private readonly cells: CellBatch[] = [];

  private constructor(
    private readonly painters: ReadonlyMap<string, BatchPainter>,
    private readonly glyphs: GlyphSource | undefined,
  ) {}

  static async create(
    device: Device,
    plan: EffectPlan,
    textures: ReadonlyMap<string, Pixels>,
    isOnCpu: (emitter: number) => boolean,
    loadGlyphs: () => Promise<GlyphSource>,
  ): Promise<BatchLayer> {
    const glyphs = plan.members.some(({ cells }) => cells) ? await loadGlyphs() : undefined;
    const styles = plan.members.flatMap((member): Style[] => {
      const emitter = member.name;
      if (member.cells) {
        const drawing = {
          programs: member.cells.programs,
          textures: [(glyphs as GlyphSource).atlas],
          data: [],
        };
        return [{ emitter, blend: 'alpha', sort: 'none', drawing }];
      }
      const { draw } = plan.emitters[member.emitter];
      if (!draw || !isOnCpu(member.emitter)) return [];
      const { programs, blend, sort, frames } = draw;
      const bound = programs.textures.map(({ name }) => textures.get(name) as Pixels);
      return [{ emitter, blend, sort, frames, drawing: { programs, textures: bound, data: plan.data } }];
    });
    const painters = await Promise.all(
      styles.map(async (style) => [style.emitter, await BatchPainter.create(device, style)] as const),
    );
    return new BatchLayer(new Map(painters), glyphs);
  }

  /** By the names of their emitters. */
  drawingsOf(effect: Effect, view: ArrayLike<number>, squareCells: boolean): Map<string, Drawing> {
    const { sprites, cells } = this;
    sprites.length = effect.collectSprites(sprites, 0);
    cells.length = effect.collectCells(cells, 0);
    const batches = [
      ...sprites,
      ...(this.glyphs?.spritesOfCells(cells, { square: squareCells }) ?? []),
    ].filter(({ count }) => count);
    return new Map(
      batches.map((batch) => [
        batch.emitter,
        (this.painters.get(batch.emitter) as BatchPainter).drawingOf(batch, view),
      ]),
    );
  }

  dispose(): void {
    for (const painter of this.painters.values()) painter.dispose();
  }
}
